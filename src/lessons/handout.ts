import type { View } from '../diagrams/view.ts';
import { codeAt } from '../export/report/listing-blocks.ts';
import type { Block, Report, Span } from '../export/report/model.ts';
import { pinBlocks } from '../export/report/run-blocks.ts';
import { themeNamed } from '../export/request.ts';
import { mainViewOf } from '../export/subject.ts';
import type { Host } from '../export/subject.ts';
import type { RecordExample } from '../labs/runs/compare.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { callLabel } from '../timeline/call-text.ts';
import { isRight } from '../timeline/question.ts';
import { captionOf } from '../timeline/repetition.ts';
import type { Lesson } from './format.ts';
import { notesBlocks, paragraphOf, phraseSpans, plainPhrase } from './markdown-blocks.ts';
import { PANEL_NAMES, stageLesson } from './stage.ts';
import type { Staged } from './stage.ts';

/** A program has a step for each line between its messages. */
const SEQUENCE_STEPS = { lab: 8, program: 24 };
const MOST_FRAMES = 12;
/** A run's code is printed whole once, and after that only around the slide's line. */
const CODE_LINES = { first: 40, later: 9 };
const letter = (index: number): string => `(${String.fromCharCode(97 + index)})`;

/** A lesson on paper: each slide's notes, figures and question, with the answers at the end. */
export async function handoutOf(
  lesson: Lesson,
  theme: string | undefined,
  host: Host,
  record: RecordExample,
): Promise<Report> {
  const blocks: Block[] = [];
  const answers: Block[] = [];
  const listed = new Set<OpenRun>();
  for (const [index, staged] of (await stageLesson(lesson, () => host.pause(), record)).entries()) {
    const { slide, question } = staged;
    blocks.push(
      { kind: 'heading', level: 1, text: `${index + 1}. ${plainPhrase(slide.title)}` },
      ...notesBlocks(slide.notes),
    );
    if (question) {
      const { prompt, choices, reason, isMarkdown } = question;
      const said = (text: string): (string | Span)[] => (isMarkdown ? phraseSpans(text) : [text]);
      blocks.push(
        paragraphOf(['Question: ', ...said(prompt)]),
        ...choices.map((choice, at) => paragraphOf(said(choice), { depth: 0, marker: letter(at) })),
      );
      const right = choices.flatMap((choice, at) =>
        isRight(question, choice)
          ? [' or ', `${letter(at)} `, ...said(choice.replace(/\.$/, ''))]
          : [],
      );
      answers.push(paragraphOf([`${index + 1}. `, ...right.slice(1), '. ', ...said(reason)]));
    }
    const lines = CODE_LINES[listed.has(staged.opened) ? 'later' : 'first'];
    if (staged.shown.includes('code') && !staged.partner) listed.add(staged.opened);
    blocks.push(...(await figuresOf(staged, lines, theme, host)));
  }
  if (answers.length > 0) blocks.push({ kind: 'heading', level: 1, text: 'Answers' }, ...answers);
  return { title: plainPhrase(lesson.title), theme: themeNamed(theme), blocks };
}

async function figuresOf(
  { opened: plain, step, through, shown, against, partner, question }: Staged,
  codeLines: number,
  theme: string | undefined,
  host: Host,
): Promise<Block[]> {
  const opened = question?.veils ? veiled(plain) : plain;
  const figure = (subject: OpenRun, view: string, note = ''): Promise<Block[]> => {
    const { timeline } = subject;
    // A question's figure must not give its answer away.
    const wanted = question ? step : through;
    const at = timeline.has(wanted) ? wanted : timeline.last;
    const from = at - SEQUENCE_STEPS[subject.lab.stage ? 'program' : 'lab'];
    const request =
      view === 'sequence'
        ? { view, range: `${Math.max(0, from)}:${at}` }
        : { view, step: String(at) };
    return pinBlocks(
      {
        subject,
        request,
        caption:
          view === mainViewOf(subject)
            ? `${note}Step ${at}: ${captionOf(timeline, timeline.momentAt(at))}`
            : '',
      },
      theme,
      host,
    );
  };
  if (against && partner) {
    const changes = Object.entries({ ...against.options, seed: against.seed })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name} ${value || 'none'}`);
    return [
      ...(await figure(opened, mainViewOf(opened))),
      ...(await figure(partner, mainViewOf(opened), `With ${changes.join(', ')}. `)),
    ];
  }
  const blocks: Block[] = [];
  if (shown.includes('code')) blocks.push(listingOf(opened, question ? step : through, codeLines));
  if (shown.includes('stack')) blocks.push(stackOf(opened, question ? step : through));
  for (const view of shown.filter((name) => !PANEL_NAMES.includes(name)))
    blocks.push(...(await figure(opened, view)));
  return blocks;
}

/** The run with a board that leaves out what would answer a question. */
function veiled(opened: OpenRun): OpenRun {
  const { parts } = opened;
  const board: View | undefined = parts.board && {
    ...parts.board,
    async prepare(timeline) {
      const painter = await (parts.board as View).prepare(timeline);
      return {
        figure: (scene) =>
          painter.figure({ ...scene, moment: { ...scene.moment, isVeiled: true } }),
      };
    },
  };
  return { ...opened, parts: { ...parts, board } };
}

function listingOf({ timeline }: OpenRun, step: number, lines: number): Block {
  return { kind: 'code', text: codeAt(timeline, Math.min(step, timeline.last), lines) };
}

function stackOf({ timeline }: OpenRun, wanted: number): Block {
  const [step, { calls }] = [Math.min(wanted, timeline.last), timeline];
  const open = timeline.nestingAt(step);
  const frames = Array.from({ length: Math.min(open, MOST_FRAMES) }, (_, index) =>
    callLabel(calls.at(calls.enclosing(calls.lastStartedBy(step), open - index))),
  );
  return {
    kind: 'code',
    text: [
      'The call stack, innermost first:',
      ...frames,
      ...(open > MOST_FRAMES ? ['…'] : []),
    ].join('\n  '),
  };
}
