import type { Lifeline } from '../../../machines/kit/message.ts';
import type { CallIndex, IndexedCall } from '../../timeline/call-index.ts';
import type { Box } from '../drawing/shape.ts';
import type { Lanes } from './lanes.ts';
import { BAR_STEP, BAR_WIDTH, MARGIN, ROW_HEIGHT } from './measures.ts';
import { hiddenInside } from './rows.ts';
import type { Row } from './rows.ts';

export interface PlacedRow {
  readonly call: IndexedCall;
  readonly part: Row['part'];
  /** The top of the row. */
  readonly y: number;
  /** The room above it for more lines of its label. */
  readonly headroom: number;
  /** Where the arrow leaves and where it arrives; for a fragment, the frame's two sides. */
  readonly fromX: number;
  readonly toX: number;
  /** Set on the start of a finished call that has calls inside it. */
  readonly fold?: { readonly hidden: number; readonly folded: boolean };
}

export interface Bar extends Box {
  /** Its call, or the lifeline whose outer calls it stands for. */
  readonly of: number | Lifeline;
  readonly folded: boolean;
}

export interface SequenceLayout {
  readonly rows: readonly PlacedRow[];
  readonly bars: readonly Bar[];
  readonly frames: readonly Box[];
  /** Where the lifelines of objects that do not yet exist at the top begin: perhaps at `Infinity`. */
  readonly births: ReadonlyMap<Lifeline, number>;
}

/** How many bars from above the window are drawn singly. Any further out share one bar. */
const INHERITED_BARS = 3;

interface Opened {
  readonly call: IndexedCall;
  readonly level: number;
  readonly top: number;
  readonly folded: boolean;
}

interface Setting {
  readonly lanes: Lanes;
  readonly step: number;
  readonly barRoom: number;
  /** The row after the window: all that is read beyond it. */
  readonly following?: Row;
  /** The top of each row. Unless given, they follow each other from 0. */
  readonly topOf?: (index: number) => number;
}

/** Places a window of rows. */
export function layOutRows(
  calls: CallIndex,
  window: readonly Row[],
  { lanes, step, barRoom, following, topOf = (index) => index * ROW_HEIGHT }: Setting,
): SequenceLayout {
  const rows = window.map(({ call, part }) => ({ call: calls.at(call), part }));
  const { outer, inherited } = openAbove(calls, rows);
  const heights = new Map<Lifeline | null, number>(outer.map((lifeline) => [lifeline, 1]));
  const laneOf = (call: IndexedCall): Lifeline | null =>
    call.kind === 'fragment' ? null : call.to;
  const barStep = Math.min(BAR_STEP, barRoom / Math.max(1, spreadOf(rows) + INHERITED_BARS));
  const barX = (lifeline: Lifeline, level: number): number =>
    lanes.xOf(lifeline) - BAR_WIDTH / 2 + level * barStep;
  const edge = (lifeline: Lifeline, towards: Lifeline): number => {
    const height = heights.get(lifeline) ?? 0;
    if (height === 0 || !lanes.has(lifeline)) return lanes.xOf(lifeline);
    const leftwards = lanes.xOf(towards) < lanes.xOf(lifeline);
    return barX(lifeline, height - 1) + (leftwards ? 0 : BAR_WIDTH);
  };
  const frameOf = (level: number): { x: number; width: number } => ({
    x: MARGIN + level * 6,
    width: lanes.width - 2 * (MARGIN + level * 6),
  });

  const [above, bottom] = [topOf(-1), topOf(rows.length - 1) + (4 * ROW_HEIGHT) / 3];
  const bars: (Bar & { level: number })[] = outer
    .filter((lifeline) => lanes.has(lifeline))
    .map((lifeline) => {
      const [x, height] = [barX(lifeline, 0), bottom - above];
      return { x, y: above, width: BAR_WIDTH, height, of: lifeline, level: 0, folded: false };
    });
  const frames: Box[] = [];
  const stack: Opened[] = [];
  const open = (call: IndexedCall, top: number, folded: boolean): void => {
    const level = heights.get(laneOf(call)) ?? 0;
    heights.set(laneOf(call), level + 1);
    stack.push({ call, level, top, folded });
  };
  const close = (y: number): void => {
    const { call, level, top, folded } = stack.pop() as Opened;
    heights.set(laneOf(call), level);
    const height = y - top;
    if (call.kind === 'fragment') frames.push({ y: top, height, ...frameOf(level) });
    else if (lanes.has(call.to)) {
      const x = barX(call.to, level);
      bars.push({ x, y: top, width: BAR_WIDTH, height, of: call.id, level, folded });
    }
  };

  for (const call of inherited) open(call, above, false);
  const placed = rows.map(({ call, part }, index): PlacedRow => {
    const y = topOf(index);
    const headroom = y - topOf(index - 1) - ROW_HEIGHT;
    if (part === 'end') {
      const fromX = edge(call.to, call.from);
      close(y + (call.from === call.to ? 12 : 22));
      return { call, part, y, headroom, fromX, toX: edge(call.from, call.to) };
    }
    const hidden = hiddenInside(calls, call.id, step);
    const next = window[index + 1] ?? following;
    const folded = hidden > 0 && next?.call === call.id;
    const frame = call.kind === 'fragment' && frameOf(heights.get(null) ?? 0);
    const fromX = frame ? frame.x : edge(call.from, call.to);
    open(call, y + (frame ? 4 : 19), folded);
    const toX = frame ? frame.x + frame.width : edge(call.to, call.from);
    if (call.endStep <= step && !calls.hasEndRow(call.id)) close(y + ROW_HEIGHT + 1);
    return {
      call,
      part,
      y,
      headroom,
      fromX,
      toX,
      fold: hidden > 0 ? { hidden, folded } : undefined,
    };
  });
  while (stack.length > 0) close(bottom);
  bars.sort((one, other) => one.level - other.level);
  return { rows: placed, bars, frames, births: birthsIn(calls, placed, lanes) };
}

export const stepOf = ({ call, part }: CallRow): number =>
  part === 'start' ? call.startStep : call.endStep;

function birthsIn(
  calls: CallIndex,
  rows: readonly PlacedRow[],
  lanes: Lanes,
): Map<Lifeline, number> {
  const births = new Map<Lifeline, number>();
  for (const lifeline of lanes.lifelines) {
    const made = calls.creations.get(lifeline) ?? -1;
    // A creation that is folded away shows at the next row.
    const first = rows.findIndex((row) => stepOf(row) >= made);
    const row = rows[first];
    if (made >= 0 && (first !== 0 || row?.call.creates))
      births.set(lifeline, row ? row.y + 19 : Infinity);
  }
  return births;
}

type CallRow = Pick<PlacedRow, 'call' | 'part'>;

function nestingRange(rows: readonly CallRow[]): [least: number, greatest: number] {
  const nestings = rows.map(({ call }) => call.nesting);
  return [
    nestings.reduce((a, b) => Math.min(a, b), Infinity),
    nestings.reduce((a, b) => Math.max(a, b), 0),
  ];
}

/** How many levels of nesting the rows span. */
export function spreadOf(rows: readonly CallRow[]): number {
  const [least, greatest] = nestingRange(rows);
  return Math.max(0, greatest - least);
}

/** The calls that are already open at the top of the window, without walking a deep stack. */
function openAbove(
  calls: CallIndex,
  rows: readonly CallRow[],
): { outer: readonly Lifeline[]; inherited: IndexedCall[] } {
  const [first] = rows;
  if (!first) return { outer: [], inherited: [] };
  const innermost = first.call.nesting - (first.part === 'start' ? 1 : 0);
  const outermost = Math.max(1, nestingRange(rows)[0] - INHERITED_BARS);
  const inherited = Array.from({ length: innermost - outermost + 1 }, (_, index) =>
    calls.at(calls.enclosing(first.call.id, outermost + index)),
  );
  return { outer: calls.busyIn(calls.enclosing(first.call.id, outermost - 1)), inherited };
}
