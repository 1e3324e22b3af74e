import { Lexer } from 'marked';
import type { MarkedToken, Token } from 'marked';
import { codeAt } from '../export/report/listing-blocks.ts';
import { textTable } from '../export/report/model.ts';
import type { Block, Report } from '../export/report/model.ts';
import { pinBlocks } from '../export/report/run-blocks.ts';
import { themeNamed } from '../export/request.ts';
import { mainViewOf } from '../export/subject.ts';
import type { Host } from '../export/subject.ts';
import type { RecordExample } from '../labs/compare.ts';
import type { OpenRun } from '../labs/open-run.ts';
import { captionOf } from '../timeline/repetition.ts';
import type { Lesson } from './format.ts';
import { PANEL_NAMES, stageLesson } from './stage.ts';
import type { Staged } from './stage.ts';
import { callLabel } from '../timeline/call-text.ts';

const SEQUENCE_STEPS = 8;
const MOST_FRAMES = 12;
const MOST_CODE_LINES = 40;
const letter = (index: number): string => `(${String.fromCharCode(97 + index)})`;
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });

/** A lesson on paper: each slide's notes, figures and question, with the answers at the end. */
export async function handoutOf(
  lesson: Lesson,
  theme: string | undefined,
  host: Host,
  record: RecordExample,
): Promise<Report> {
  const blocks: Block[] = [];
  const answers: Block[] = [];
  for (const [index, staged] of (await stageLesson(lesson, () => host.pause(), record)).entries()) {
    const { slide, question } = staged;
    blocks.push(
      { kind: 'heading', level: 1, text: `${index + 1}. ${slide.title}` },
      ...Lexer.lex(slide.notes).flatMap(blocksOf),
    );
    if (question) {
      const { prompt, choices, answer, reason } = question;
      blocks.push(
        paragraph(`Question: ${prompt}`),
        paragraph(choices.map((choice, at) => `${letter(at)} ${choice}`).join('\n')),
      );
      answers.push(
        paragraph(
          `${index + 1}. ${letter(choices.indexOf(answer))} ${answer.replace(/\.$/, '')}. ${reason}`,
        ),
      );
    }
    blocks.push(...(await figuresOf(staged, theme, host)));
  }
  if (answers.length > 0) blocks.push({ kind: 'heading', level: 1, text: 'Answers' }, ...answers);
  return { title: lesson.title, theme: themeNamed(theme), blocks };
}

async function figuresOf(
  { opened, step, through, shown, against, partner, question }: Staged,
  theme: string | undefined,
  host: Host,
): Promise<Block[]> {
  const figure = (subject: OpenRun, view: string, note = ''): Promise<Block[]> => {
    const { timeline } = subject;
    // A question's figure must not give its answer away.
    const wanted = question ? step : through;
    const at = timeline.has(wanted) ? wanted : timeline.last;
    const request =
      view === 'sequence'
        ? { view, range: `${Math.max(0, at - SEQUENCE_STEPS)}:${at}` }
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
  if (shown.includes('code')) blocks.push(listingOf(opened, question ? step : through));
  if (shown.includes('stack')) blocks.push(stackOf(opened, question ? step : through));
  for (const view of shown.filter((name) => !PANEL_NAMES.includes(name)))
    blocks.push(...(await figure(opened, view)));
  return blocks;
}

function listingOf({ timeline }: OpenRun, step: number): Block {
  return { kind: 'code', text: codeAt(timeline, Math.min(step, timeline.last), MOST_CODE_LINES) };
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

function plainText(token: Token): string {
  if (token.type === 'br') return '\n';
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');
  return ('text' in token ? String(token.text) : token.raw).replaceAll('\n', ' ');
}

function blocksOf(any: Token): Block[] {
  const token = any as MarkedToken;
  switch (token.type) {
    case 'space':
    case 'hr':
    case 'def':
      return [];
    case 'code':
      return [{ kind: 'code', text: token.text }];
    case 'heading':
      return [{ kind: 'heading', level: 2, text: plainText(token) }];
    case 'list':
      return [
        paragraph(
          token.items
            .map((item, index) => `${token.ordered ? `${index + 1}.` : '•'} ${plainText(item)}`)
            .join('\n'),
        ),
      ];
    case 'table': {
      const cells = (row: readonly { tokens: Token[] }[]): string[] =>
        row.map(({ tokens }) => tokens.map(plainText).join(''));
      return [textTable([token.header, ...token.rows].map(cells))];
    }
    default:
      return [paragraph(plainText(token))];
  }
}
