import { counted } from '../../../machines/kit/words.ts';
import { codeOf, judgedSentence } from '../../spec/judged.ts';
import { MATRIX_HEAD, matrixRows } from '../../spec/matrix.ts';
import type { Verdict } from '../../spec/matrix.ts';
import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import { themeNamed } from '../request.ts';
import { mainViewOf } from '../subject.ts';
import type { Host, Subject } from '../subject.ts';
import { factBlocks, optionFacts } from './fact-blocks.ts';
import { textRow } from './model.ts';
import type { Block, Report } from './model.ts';
import { pinBlocks, sequenceBlocks } from './run-blocks.ts';
import type { Pin } from './run-blocks.ts';
import { scenarioTable } from './scenario-table.ts';
import { stillsOf } from './stills.ts';

/** They may be made one at a time, as they are asked for. */
export type Results = { readonly length: number } & (
  Iterable<ScenarioResult> | AsyncIterable<ScenarioResult>
);

export interface ReportParts {
  readonly title: string;
  readonly author?: string;
  readonly theme?: string;
  /** Each gets the usual figures. */
  readonly runs?: readonly Subject[];
  /** A sentence stands for a pin that could not be opened. */
  readonly pins?: readonly (Pin | string)[];
  readonly results?: Results;
  /** Set where no run need outlive its blocks, as nothing will be played or drawn again. */
  readonly isStill?: boolean;
  /** What the scenarios reached of a program, in sentences. */
  readonly reach?: readonly string[];
  /** Which scenarios have their runs drawn. */
  readonly figures?: 'of all' | 'of failures';
}

/** With more scenarios than this, only those that fail get a sequence diagram. */
const FEW_SCENARIOS = 3;
/** In points: the title, the author and the opening sentence, which the first figure stands under. */
const OPENING_HEIGHT = 100;
/** A longer sequence diagram is shown by its two ends. */
const MOST_PAGES = { run: 7, scenario: 3 };
const STEPS_BETWEEN_PAUSES = 2000;

export async function buildReport(
  {
    title,
    author,
    theme,
    runs = [],
    pins = [],
    results = [],
    reach = [],
    figures,
    isStill,
  }: ReportParts,
  host: Host,
): Promise<Report> {
  const heading = (level: 1 | 2, text: string): Block => ({ kind: 'heading', level, text });
  const figure = (subject: Subject, view: string, step: number): Promise<Block[]> =>
    pinBlocks({ subject, request: { view, step: String(step) }, caption: '' }, theme, host);
  const classBlocks = async (subject: Subject, step: number): Promise<Block[]> => {
    // Where the classes cannot be read, the figure's place says why.
    const model = await subject.parts.classes().catch(() => undefined);
    return model?.classes.length === 0 ? [] : figure(subject, 'class', step);
  };
  const blocks: Block[] = [
    {
      kind: 'paragraph',
      text: `Made with Chalkstep ${CHALKSTEP_VERSION}. The same input, options, seed and events always give the same run.`,
    },
  ];

  if (pins.length > 0) blocks.push(heading(1, 'Figures'));
  for (const pin of pins) {
    if (typeof pin === 'string') {
      host.warn(pin);
      blocks.push({ kind: 'paragraph', text: pin });
    } else
      blocks.push(...(await pinBlocks(pin, theme, host, pin === pins[0] ? OPENING_HEIGHT : 0)));
  }
  const pinned = pins.flatMap((pin) => (typeof pin === 'string' ? [] : pin.subject));
  for (const subject of new Set([...pinned, ...runs])) {
    do await host.pause();
    while (subject.timeline.has(subject.timeline.last + STEPS_BETWEEN_PAUSES));
    blocks.push(
      heading(1, `${subject.lab.title}: ${subject.run.title}`),
      ...(await factBlocks(subject, () => figure(subject, mainViewOf(subject), 0))),
      { kind: 'player', subject },
    );
    if (!runs.includes(subject)) continue;
    const { last, program } = subject.timeline;
    blocks.push(
      ...(await figure(subject, mainViewOf(subject), last)),
      ...(await sequenceBlocks(subject, { step: last, mostPages: MOST_PAGES.run }, theme, host)),
    );
    blocks.push(...(await classBlocks(subject, last)));
    if (program.machine) blocks.push(...(await figure(subject, 'statechart', last)));
  }

  const scenarioBlocks = async (result: ScenarioResult): Promise<Block[]> => {
    const { scenario, status } = result;
    const { opened, cursor = 0 } = lastToRun(result);
    const subject = opened as Subject | undefined;
    const place = [`${scenario.file.replace(/^.*[\\/]/, '')}:${scenario.line}`, ...scenario.tags];
    const setting = subject ? ` ${settingOf(subject)}` : '';
    const verdict = `${status === 'passed' ? 'Passed' : 'Failed'}. ${place.join(' ')}.${setting}`;
    const texts = [scenario.description.replace(/(?<!\n)\n(?!\n)/g, ' '), verdict].filter(Boolean);
    const own: Block[] = [
      heading(2, scenario.name),
      ...texts.map((text): Block => ({ kind: 'paragraph', text })),
      scenarioTable(result, host),
    ];
    if (!subject || (figures === 'of failures' && status === 'passed')) return own;
    // A board shows where a scenario ended. The memory is of use only where one went wrong.
    if (subject.parts.board || status !== 'passed')
      own.push(...(await figure(subject, mainViewOf(subject), cursor)));
    if (status !== 'passed' || results.length <= FEW_SCENARIOS)
      own.push(
        ...(await sequenceBlocks(
          subject,
          { step: cursor, mostPages: MOST_PAGES.scenario },
          theme,
          host,
        )),
      );
    return [...own, { kind: 'player', subject }];
  };
  const [verdicts, scenarios] = [[] as Verdict[], [] as Block[]];
  let program: Subject | undefined;
  for await (const result of results) {
    await host.pause();
    const subject = lastToRun(result).opened as Subject | undefined;
    verdicts.push({
      scenario: result.scenario,
      status: result.status,
      code: subject && codeOf(subject),
    });
    // A lab's classes are the course's, and a program's are part of what is handed in.
    if (!subject?.parts.board) program ??= subject;
    const own = await scenarioBlocks(result);
    scenarios.push(...(isStill ? stillsOf(own) : own));
  }
  if (results.length > 0) {
    const passed = verdicts.filter(({ status }) => status === 'passed').length;
    const codes = verdicts.flatMap(({ code }) => code ?? []);
    blocks.push(heading(1, 'Acceptance tests'), {
      kind: 'paragraph',
      text: `${passed} of ${counted(results.length, 'scenario')} passed. ${judgedSentence(codes)}`,
    });
    const rows = matrixRows(verdicts).map((row) => ({
      ...textRow(row),
      isFailed: row.at(-1) !== 'passed',
    }));
    if (rows.length > 0)
      blocks.push(heading(2, 'Requirements matrix'), {
        kind: 'table',
        head: MATRIX_HEAD,
        rows,
      });
    if (reach.length > 0) blocks.push({ kind: 'paragraph', text: reach.join('\n') });
    if (program) blocks.push(...(await classBlocks(program, 0)));
  }
  return { title, author, theme: themeNamed(theme), blocks: blocks.concat(scenarios) };
}

function settingOf(subject: Subject): string {
  const { lab, run } = subject;
  if (subject.timeline.program.recorded && !subject.parts.board)
    return `Run on ${codeOf(subject)}, with seed ${run.seed}.`;
  const options = optionFacts(subject).map(([name, value]) => ` ${name}: ${value}.`);
  return `Lab ${lab.id}, revision ${lab.revision}, seed ${run.seed}, with the steps of ${codeOf(subject)}.${options.join('')}`;
}

function lastToRun({ steps }: ScenarioResult): Partial<StepResult> {
  return steps.findLast((step) => step.opened) ?? {};
}
