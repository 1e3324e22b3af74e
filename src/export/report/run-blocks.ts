import { counted, shortened, withCommas } from '../../../machines/kit/words.ts';
import { codeOf } from '../../spec/judged.ts';
import { lastMoment } from '../../timeline/run.ts';
import { figuresOf } from '../figures.ts';
import type { ExportRequest } from '../request.ts';
import type { Host, Subject } from '../subject.ts';
import { missingFigure } from './missing-figure.ts';
import type { Block } from './model.ts';

const MOST_LINES = 60;
const MOST_SEQUENCE_PAGES = 3;
const STEPS_A_PAGE = 14;

/** A view of a step, with the user's caption. */
export interface Pin {
  readonly subject: Subject;
  readonly request: ExportRequest;
  readonly caption: string;
}

export function pinBlocks(pin: Pin, theme: string | undefined, host: Host): Promise<Block[]> {
  return figureBlocks(pin, theme, host).catch(async (error: unknown) => {
    const text = await missingFigure(pin.subject, pin.request.view, error, host);
    return [{ kind: 'paragraph', text: `${text} ${pin.caption}`.trim() }];
  });
}

async function figureBlocks(
  { subject, request, caption }: Pin,
  theme: string | undefined,
  host: Host,
): Promise<Block[]> {
  const figures = await figuresOf(subject, { ...request, theme }, 'pdf', host);
  // A figure is drawn only as the report is written, which is too late to leave it out.
  for (const figure of figures)
    figure.draw({ x: 0, y: 0, width: figure.width, height: figure.height });
  return figures.map((figure, page) => ({
    kind: 'figure',
    figure,
    caption: caption
      ? `${caption}${figures.length > 1 ? ` (${page + 1} of ${figures.length})` : ''}`
      : `${figure.title}.`,
  }));
}

/** The messages up to a step: all of them if they fit a few pages, else the first and the last page's worth. */
export async function sequenceBlocks(
  subject: Subject,
  step: number,
  theme: string | undefined,
  host: Host,
): Promise<Block[]> {
  const pages = (range: string): Promise<Block[]> =>
    pinBlocks({ subject, request: { view: 'sequence', range }, caption: '' }, theme, host);
  const whole = step > 500 ? undefined : await pages(`0:${step}`);
  if (whole && whole.length <= MOST_SEQUENCE_PAGES) return whole;
  const ends = [
    await pages(`0:${Math.min(step, STEPS_A_PAGE)}`),
    await pages(`${Math.max(0, step - STEPS_A_PAGE)}:${step}`),
  ];
  return ends.flatMap((blocks) => blocks.slice(-MOST_SEQUENCE_PAGES));
}

/** All that a marker needs to make the same run again. */
export function factBlocks({ lab, run, timeline }: Subject): Block[] {
  const { context } = lastMoment(timeline);
  const options = Object.entries(run.options).map(([name, value]) => `--${name} ${value}`);
  const ending = { done: 'Done', waiting: 'Waiting for input', limit: 'Stopped at the limit' }[
    timeline.finish()
  ];
  const rows = [
    ['Lab', `${lab.title} (${lab.id}, revision ${lab.revision})`],
    ['Steps of', codeOf({ lab, run })],
    ['Options', options.join(' ') || 'none'],
    ['Seed', String(run.seed)],
    ...(timeline.events.length > 0
      ? [['Events sent', shortened(timeline.events.join('; '), 2000)]]
      : []),
    ['Outcome', `${ending} after ${counted(timeline.last, 'step')}`],
  ];
  const input = linesOf(run.input, '');
  return [
    { kind: 'table', head: ['Setting', 'Value'], rows, widths: [0.2, 0.8] },
    ...(input.length > 0
      ? [{ kind: 'paragraph', text: 'The input, as it was read:' } as const, codeBlock(input)]
      : []),
    { kind: 'paragraph', text: 'The result:' },
    codeBlock(lab.summary(context).split('\n')),
  ];
}

function codeBlock(lines: readonly string[]): Block {
  const more =
    lines.length > MOST_LINES ? [`… and ${withCommas(lines.length - MOST_LINES)} more lines`] : [];
  return {
    kind: 'code',
    text: [...lines.slice(0, MOST_LINES).map((line) => shortened(line, 400)), ...more].join('\n'),
  };
}

/** JSON laid out to be read: a grid's rows stand under each other, and small values on one line. */
function linesOf(value: unknown, indent: string): string[] {
  if (typeof value === 'string') return value.split('\n').map((line) => indent + line);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, part]: [string, unknown]) => {
    if (part === undefined) return [];
    if (Array.isArray(value))
      return [indent + (typeof part === 'string' ? part : JSON.stringify(part))];
    const isRows = Array.isArray(part) && typeof part[0] === 'string';
    return !isRows && JSON.stringify(part).length < 70
      ? [`${indent}${name}: ${JSON.stringify(part)}`]
      : [`${indent}${name}:`, ...linesOf(part, `${indent}  `)];
  });
}
