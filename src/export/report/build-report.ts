import { counted } from '../../../machines/kit/words.ts';
import { codeOf, judgedSentence } from '../../spec/judged.ts';
import { MATRIX_HEAD, matrixRows } from '../../spec/matrix.ts';
import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import { themeNamed } from '../request.ts';
import type { Host, Subject } from '../subject.ts';
import type { Block, Report } from './model.ts';
import { factBlocks, pinBlocks, sequenceBlocks } from './run-blocks.ts';
import type { Pin } from './run-blocks.ts';
import { scenarioTable } from './scenario-table.ts';

export interface ReportParts {
  readonly title: string;
  readonly theme?: string;
  /** Each gets the usual figures. */
  readonly runs?: readonly Subject[];
  readonly pins?: readonly Pin[];
  readonly results?: readonly ScenarioResult[];
}

/** With more scenarios than this, only those that fail get a sequence diagram. */
const FEW_SCENARIOS = 3;

export async function buildReport(
  { title, theme, runs = [], pins = [], results = [] }: ReportParts,
  host: Host,
): Promise<Report> {
  const heading = (level: 1 | 2, text: string): Block => ({ kind: 'heading', level, text });
  const figure = (subject: Subject, view: string, step: number): Promise<Block[]> =>
    pinBlocks({ subject, request: { view, step: String(step) }, caption: '' }, theme, host);
  const blocks: Block[] = [
    {
      kind: 'paragraph',
      text: `Made with Chalkstep ${CHALKSTEP_VERSION}. The same input, options, seed and events always give the same run.`,
    },
  ];

  if (pins.length > 0) blocks.push(heading(1, 'Figures'));
  for (const pin of pins) blocks.push(...(await pinBlocks(pin, theme, host)));
  for (const subject of new Set([...pins.map((pin) => pin.subject), ...runs])) {
    await host.pause();
    blocks.push(heading(1, `${subject.lab.title}: ${subject.run.title}`), ...factBlocks(subject), {
      kind: 'player',
      subject,
    });
    if (!runs.includes(subject)) continue;
    const { last, program } = subject.timeline;
    blocks.push(
      ...(await figure(subject, 'board', last)),
      ...(await sequenceBlocks(subject, last, theme, host)),
    );
    // Where the classes cannot be read, the figure's place says why.
    const model = await subject.lab.classes().catch(() => undefined);
    if (model?.classes.length !== 0) blocks.push(...(await figure(subject, 'class', last)));
    if (program.machine) blocks.push(...(await figure(subject, 'statechart', last)));
  }

  if (results.length > 0) {
    const passed = results.filter(({ status }) => status === 'passed').length;
    const codes = results.flatMap((result) => lastToRun(result).opened ?? []).map(codeOf);
    blocks.push(heading(1, 'Acceptance tests'), {
      kind: 'paragraph',
      text: `${passed} of ${counted(results.length, 'scenario')} passed. ${judgedSentence(codes)}`,
    });
    const rows = matrixRows(results);
    if (rows.length > 0)
      blocks.push(heading(2, 'Requirements matrix'), {
        kind: 'table',
        head: MATRIX_HEAD,
        rows,
        widths: [0.18, 0.68, 0.14],
      });
  }
  for (const result of results) {
    await host.pause();
    const { scenario, status } = result;
    const { opened, cursor = 0 } = lastToRun(result);
    const options = Object.entries(opened?.run.options ?? {})
      .map(([name, value]) => `, --${name} ${value}`)
      .join('');
    const setting = opened
      ? ` Lab ${opened.lab.id}, revision ${opened.lab.revision}, seed ${opened.run.seed}${options}, with the steps of ${codeOf(opened)}.`
      : '';
    const verdict = `${status === 'passed' ? 'Passed' : 'Failed'}. ${[`${scenario.file.replace(/^.*[\\/]/, '')}:${scenario.line}`, ...scenario.tags].join(' ')}.${setting}`;
    const texts = [scenario.description.replace(/(?<!\n)\n(?!\n)/g, ' '), verdict].filter(Boolean);
    blocks.push(
      heading(2, scenario.name),
      ...texts.map((text): Block => ({ kind: 'paragraph', text })),
      scenarioTable(result),
    );
    if (!opened) continue;
    const subject = opened as unknown as Subject;
    blocks.push(...(await figure(subject, 'board', cursor)));
    if (status !== 'passed' || results.length <= FEW_SCENARIOS)
      blocks.push(...(await sequenceBlocks(subject, cursor, theme, host)));
    blocks.push({ kind: 'player', subject });
  }
  return { title, theme: themeNamed(theme), blocks };
}

function lastToRun({ steps }: ScenarioResult): Partial<StepResult> {
  return steps.findLast((step) => step.opened) ?? {};
}
