import type { Figure } from '../drawing/figure.ts';
import { SMALL_FONT_SIZE } from '../drawing/font.ts';
import type { Box, Size } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { drawRows } from './draw.ts';
import { inWords, rowsOf } from './figure.ts';
import type { Folding } from './figure.ts';
import { drawHeads } from './heads.ts';
import { markOf, placeLabel } from './label.ts';
import type { LabelPen } from './label.ts';
import { layOutRows } from './layout.ts';
import type { PlacedRow } from './layout.ts';
import { BAR_ROOM, HEAD_HEIGHT, LINE_HEIGHT, LOOP_WIDTH, ROW_HEIGHT } from './measures.ts';
import { listRows, sliceRows } from './rows.ts';
import type { Row, Trace } from './rows.ts';
import { lanesWithin, wholeWidth } from './screen-lanes.ts';

const MOST_SCALE = 1.3;
/** The room under the last row, where the zoom buttons hide nothing. */
const FOOT = 36;
/** A step keeps the origin, and so leaves the earlier rows as they are. A jump this far takes it along. */
const FURTHEST_ORIGIN = 1024 * ROW_HEIGHT;

/** The diagram on the page. It is as wide as its room, and ends with the rows of the step. */
export function sequenceFigure(
  trace: Trace,
  { step, theme, folding, room }: { step: number; theme: Theme; folding: Folding; room: Size },
): Figure {
  const { calls } = trace;
  const rows = rowsOf(trace, step, folding);
  const scale = Math.max(1, Math.min(MOST_SCALE, room.width / wholeWidth(calls)));
  const width = Math.floor(room.width / scale);
  const rowRoom = room.height / scale - HEAD_HEIGHT - FOOT;
  const inSight = Math.max(1, Math.floor(rowRoom / ROW_HEIGHT));

  const firstLatest = Math.max(0, rows.count - inSight - 1);
  const latest = listRows(sliceRows(rows, firstLatest));
  const current = currentOf(trace, latest.slice(-Math.max(1, inSight - 2)), step);
  const lanes = lanesWithin(calls, current ? [current, ...latest.toReversed()] : [], width);
  const pen = { step, theme, lanes, current, barRoom: BAR_ROOM, foldButtons: folding.folded };

  // The current message gets the lines that its label needs, and the rows after it move down.
  const currentIndex = current ? firstLatest + latest.indexOf(current) : 0;
  const placed = layOutRows(calls, latest, pen).rows[currentIndex - firstLatest];
  const spare = Math.max(0, rowRoom - (rows.count - currentIndex) * ROW_HEIGHT);
  const headroom = placed ? headroomOf(placed, pen, spare) : 0;
  const topOf = (index: number): number =>
    HEAD_HEIGHT + index * ROW_HEIGHT + (index >= currentIndex ? headroom : 0);

  return {
    ...inWords(trace, rows, pen),
    width,
    height: topOf(rows.count) + FOOT,
    focus: placed && boxOf({ ...placed, y: topOf(currentIndex), headroom }, pen),
    scrolls: true,
    scales: [1, MOST_SCALE],
    smallestText: SMALL_FONT_SIZE,
    widestView: 6000,
    draw(window, kept = { x: 0, y: 0 }) {
      const rowAt = (y: number): number =>
        Math.max(0, Math.min(rows.count, (y - HEAD_HEIGHT) / ROW_HEIGHT));
      const first = Math.floor(rowAt(window.y + HEAD_HEIGHT - ROW_HEIGHT - headroom));
      const end = Math.ceil(rowAt(window.y + window.height));
      const shown = listRows(sliceRows(rows, first, end));
      const ownLanes = end === rows.count ? lanes : lanesWithin(calls, shown.toReversed(), width);
      const own = { x: 0, y: first * ROW_HEIGHT };
      const origin = Math.abs(own.y - kept.y) < FURTHEST_ORIGIN ? kept : own;
      const ownPen = { ...pen, lanes: ownLanes };
      const layout = layOutRows(calls, shown, {
        ...ownPen,
        following: end < rows.count ? rows.at(end) : undefined,
        topOf: (index) => topOf(first + index) - origin.y,
      });
      const top = window.y - origin.y;
      return {
        origin,
        shapes: drawRows(layout, [top, top + window.height + FOOT], ownPen),
        pinned: [drawHeads(ownLanes, theme)],
      };
    },
  };
}

/** The message that a step is about: the last call that it makes, or else the latest arrow. */
function currentOf({ calls }: Trace, rows: readonly Row[], step: number): Row | undefined {
  const arrows = rows.filter(({ call, part }) => {
    const { kind } = calls.routeOf(call);
    return kind === 'call' || (kind === 'signal' && part === 'start');
  });
  const before = calls.lastStartedBy(step - 1);
  const made = arrows.findLast(({ call, part }) => part === 'start' && call > before);
  return made ?? arrows.at(-1) ?? rows.at(-1);
}

function headroomOf(row: PlacedRow, pen: LabelPen, spare: number): number {
  if (row.call.kind === 'fragment') return 0;
  // Bars from further up may push a loop to the right, so its label is given the least room.
  const pushed = { ...row, toX: Math.max(row.toX, pen.lanes.xOf(row.call.to) + BAR_ROOM + 10) };
  return (placeLabel(pushed, pen, spare).lines.length - 1) * LINE_HEIGHT;
}

/** What a row's arrow and label take. */
function boxOf(row: PlacedRow, pen: LabelPen): Box {
  const label = placeLabel(row, pen);
  const x = Math.min(row.fromX, row.toX, label.x) - LOOP_WIDTH;
  const right = Math.max(row.fromX, row.toX, label.x + label.width + markOf(row, pen).width);
  const height = ROW_HEIGHT + row.headroom;
  return { x, y: row.y - row.headroom, width: right + LOOP_WIDTH - x, height };
}
