import type { Lifeline } from '../../../machines/kit/message.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { lifelineName, messageLabel, resultText } from '../../timeline/call-text.ts';
import { BOLD, fitted, SMALL_FONT_SIZE, textWidth, wrapped } from '../drawing/font.ts';
import type { Lanes } from './lanes.ts';
import { stepOf } from './layout.ts';
import type { PlacedRow } from './layout.ts';
import { BAR_WIDTH, LINE_HEIGHT, LOOP_WIDTH, MARGIN } from './measures.ts';

export interface LabelPen {
  readonly lanes: Lanes;
  readonly step: number;
  /** Whether to draw the buttons that fold and unfold. A folded call always says so. */
  readonly foldButtons: boolean;
}

export interface Label {
  readonly lines: readonly string[];
  readonly isWhole: boolean;
  readonly x: number;
  readonly width: number;
  /** Whether no lifeline, bar or frame can lie behind it. */
  readonly isClear: boolean;
}

const GAP = 6;
/** The sides of nested frames stand within this of the diagram's edge. */
const FRAME_ROOM = 5 * MARGIN;

/** Whether a row's arrow comes back to the lane that it left. */
export const isLoop = ({ call }: PlacedRow, lanes: Lanes): boolean =>
  lanes.xOf(call.from) === lanes.xOf(call.to);

/** A call to a lifeline that is folded away names it. */
export function wordsOf({ call, part }: PlacedRow, lanes: Lanes): string {
  if (part === 'end') return resultText(call);
  return `${lanes.has(call.to) || call.creates ? '' : `${lifelineName(call.to)}.`}${messageLabel(call)}`;
}

export function markOf({ fold }: PlacedRow, pen: LabelPen): { label: string; width: number } {
  const label = fold?.folded ? `+${withCommas(fold.hidden)}` : fold && pen.foldButtons ? '−' : '';
  return { label, width: label ? Math.max(22, textWidth(label, SMALL_FONT_SIZE) + 12) : 0 };
}

/**
 * A label stands above its arrow, or beside a loop, and always inside the diagram. It takes as many
 * lines as `headroom` allows, and the last of them is cut short.
 */
export function placeLabel(row: PlacedRow, pen: LabelPen, headroom = row.headroom): Label {
  const { lanes } = pen;
  const weight = stepOf(row) === pen.step ? BOLD : 1;
  const words = wordsOf(row, lanes);
  const whole = textWidth(words) * weight;
  const mark = markOf(row, pen).width;
  const after = mark && mark + GAP;

  const home = isLoop(row, lanes)
    ? Math.max(row.fromX, row.toX) + LOOP_WIDTH + GAP
    : Math.min(row.fromX, row.toX) + 2 * GAP;
  let [left, right] = [MARGIN, lanes.width - MARGIN];
  if (isLoop(row, lanes)) {
    const before = lanes.xOf(row.call.to) - BAR_WIDTH / 2 - GAP;
    if (right - home >= Math.min(whole + after, before - left)) left = home;
    else right = before;
  }

  const room = right - left - after;
  const { lines, isWhole, width } =
    whole <= room
      ? { lines: [words], isWhole: true, width: whole }
      : broken(words, room, weight, headroom);
  const x = Math.max(left, Math.min(home, right - width - after));
  const start = Math.min(lanes.xOf(row.call.from), lanes.xOf(row.call.to));
  const isCrossed = (lifeline: Lifeline): boolean =>
    lanes.xOf(lifeline) > start && lanes.xOf(lifeline) - BAR_WIDTH < x + width;
  const isClear =
    x === home && x + width < lanes.width - FRAME_ROOM && !lanes.lifelines.some(isCrossed);
  return { lines, isWhole, width, x, isClear };
}

/** Words too wide for one line, on as many lines as the headroom allows. */
function broken(
  words: string,
  room: number,
  weight: number,
  headroom: number,
): Omit<Label, 'x' | 'isClear'> {
  const widthOf = (line: string): number => textWidth(line) * weight;
  const all = linesOf(words, room, widthOf, headroom);
  const most = 1 + Math.floor(headroom / LINE_HEIGHT);
  const rest = all.slice(most - 1).join(' ');
  const isWhole = all.length <= most && widthOf(rest) <= room;
  const lines = isWhole ? all : [...all.slice(0, most - 1), fitted(rest, room / weight)];
  return { lines, isWhole, width: Math.max(...lines.map(widthOf)) };
}

function linesOf(
  words: string,
  room: number,
  widthOf: (line: string) => number,
  headroom: number,
): string[] {
  return headroom < LINE_HEIGHT ? [words] : wrapped(words, room, widthOf);
}
