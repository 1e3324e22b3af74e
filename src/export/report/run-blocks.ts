import { sum } from 'd3';
import { withCommas } from '../../../machines/kit/words.ts';
import { textWidth } from '../../diagrams/drawing/font.ts';
import { NO_CALL } from '../../timeline/call-chain.ts';
import type { ExportRequest } from '../request.ts';
import type { Host, Subject } from '../subject.ts';
import { missingFigure } from './missing-figure.ts';
import type { Block } from './model.ts';
import { SIZES, textRoom } from './paper.ts';
import { paperFigures } from './paper-figures.ts';

/** Each end of a long sequence diagram has at least this much. A program takes many steps between two calls. */
const AN_END = { steps: 14, calls: 12 };
const MOST_CALLS_TRIED = 250;
/** Points for each of a figure's units. */
const USUAL_SCALE = { board: 0.45, diagram: 0.6 };
/** The height of a heading and of two lines of caption, with the space around them. */
const RESERVED = 90;

/** A view of a step, with the user's caption. Without one, the caption says what the figure shows. */
export interface Pin {
  readonly subject: Subject;
  readonly request: ExportRequest;
  readonly caption: string;
}

/** `above` is the height of what must share the figure's page, beside a heading. */
export async function pinBlocks(
  { subject, request, caption }: Pin,
  theme: string | undefined,
  host: Host,
  above = 0,
): Promise<Block[]> {
  const captionLines = Math.floor(textWidth(caption, SIZES.caption) / textRoom(false).width);
  const setting = {
    usual: USUAL_SCALE[request.view === 'board' ? 'board' : 'diagram'],
    reserved: RESERVED + above + Math.min(10, captionLines) * SIZES.caption * 1.3,
  };
  try {
    const parts = await paperFigures(subject, { ...request, theme }, setting, host);
    return parts.map((part, index) => ({
      kind: 'figure',
      ...part,
      caption: caption.trim()
        ? `${caption}${parts.length > 1 ? ` (${index + 1} of ${parts.length})` : ''}`
        : part.figure.title.replace(/(?<![.!?…]"?)$/, '.'),
    }));
  } catch (error) {
    const text = await missingFigure(subject, request.view, error, host);
    return [{ kind: 'paragraph', text: `${text} ${caption}`.trim() }];
  }
}

/** The messages up to a step: all of them if they fit a few pages, else the first and the last page's worth. */
export async function sequenceBlocks(
  subject: Subject,
  { step, mostPages }: { step: number; mostPages: number },
  theme: string | undefined,
  host: Host,
): Promise<Block[]> {
  const { calls } = subject.timeline;
  const latest = calls.lastStartedBy(step);
  if (latest === NO_CALL) return [];
  const parts = (range: string): Promise<Block[]> =>
    pinBlocks({ subject, request: { view: 'sequence', range }, caption: '' }, theme, host);
  const whole = latest > MOST_CALLS_TRIED ? undefined : await parts(`0:${step}`);
  const pages = sum(whole ?? [], (block) =>
    block.kind === 'figure'
      ? (block.figure.height * block.scale) / textRoom(block.isTurned).height
      : 0,
  );
  const startOf = (call: number): number => calls.at(Math.max(0, Math.min(call, latest))).startStep;
  const firstLeft = Math.max(AN_END.steps + 1, startOf(AN_END.calls));
  const lastLeft = Math.min(step - AN_END.steps, startOf(latest + 1 - AN_END.calls)) - 1;
  if (whole && (pages <= mostPages || lastLeft <= firstLeft)) return whole;
  const gap = `Steps ${withCommas(firstLeft)} to ${withCommas(lastLeft)} are left out.`;
  const start = await parts(`0:${firstLeft - 1}`);
  return [
    ...start.map((block) =>
      block.kind === 'figure' && block === start.at(-1)
        ? { ...block, caption: `${block.caption} ${gap}` }
        : block,
    ),
    ...(await parts(`${lastLeft + 1}:${step}`)),
  ];
}
