import { cumsum, range, sum } from 'd3';
import type { Figure } from '../drawing/figure.ts';
import type { Size } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import type { Cut } from './cut.ts';
import { drawRows } from './draw.ts';
import { inWords, lifelinesAmong } from './figure.ts';
import { drawHeads } from './heads.ts';
import { placeLabel } from './label.ts';
import { gapsOf, inOrder, lanesFrom, lifelinesOf } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import { layOutRows, spreadOf, stepOf } from './layout.ts';
import {
  BAR_ROOM,
  BAR_STEP,
  BAR_WIDTH,
  HEAD_HEIGHT,
  LINE_HEIGHT,
  LOOP_WIDTH,
  MARGIN,
  ROW_HEIGHT,
} from './measures.ts';
import { cutRows, stepsTitle } from './pages.ts';
import { listRows, sliceRows } from './rows.ts';
import type { Row, Trace } from './rows.ts';
import { lanesWithin } from './screen-lanes.ts';

const MOST_LABEL_LINES = 6;
const MOST_BAR_ROOM = 100;

/**
 * A diagram for paper, in parts that each fit `room`. A part has lanes only for those who take
 * part in it, and ends where one more would not fit. Long labels take more lines.
 */
export function* sequenceParts(
  whole: Trace,
  cut: Cut,
  theme: Theme,
  room: Size,
  mostRows = Infinity,
): Generator<Figure> {
  const { trace, rows } = cutRows(whole, cut);
  const most = Math.min(mostRows, Math.floor((room.height - HEAD_HEIGHT) / ROW_HEIGHT) - 1);
  const partOf = (first: number, count: number): Figure | undefined => {
    const end = first + count;
    const shown = listRows(sliceRows(rows, first, end));
    const setting = lanesFor(trace, whole, shown, room.width, count <= 1);
    if (!setting) return undefined;
    const following = end < rows.count ? rows.at(end) : undefined;
    const pen = { ...setting, step: cut.to, theme, foldButtons: false, following };
    const placed = layOutRows(trace.calls, shown, pen).rows;
    const headrooms = cumsum(placed, (row) =>
      row.call.kind === 'fragment'
        ? 0
        : (placeLabel(row, pen, (MOST_LABEL_LINES - 1) * LINE_HEIGHT).lines.length - 1) *
          LINE_HEIGHT,
    );
    const topOf = (index: number): number =>
      HEAD_HEIGHT + index * ROW_HEIGHT + (headrooms[Math.min(index, count - 1)] ?? 0);
    const height = topOf(count) + ROW_HEIGHT / 2;
    if (height > room.height && count > 1) return undefined;
    const [top, bottom] = [placed[0], placed.at(-1)];
    return {
      ...inWords(trace, sliceRows(rows, first, end), pen),
      title: stepsTitle(
        top && first > 0 ? stepOf(top) : cut.from,
        bottom && following ? stepOf(bottom) : cut.to,
      ),
      width: pen.lanes.width,
      height,
      scales: [1, 1],
      draw: () => ({
        shapes: [
          ...drawRows(layOutRows(trace.calls, shown, { ...pen, topOf }), [topOf(-1), height], pen),
          drawHeads(pen.lanes, theme),
        ],
      }),
    };
  };

  // A part ends best before an outermost call, such as a player's next turn.
  const lastTurnIn = (first: number, count: number): number | undefined =>
    range(count, count / 2, -1).find((index) => {
      const { call, part } = rows.at(first + index);
      return part === 'start' && trace.calls.nestingOf(call) === 1;
    });

  let first = 0;
  do {
    const left = rows.count - first;
    // The last two parts share their rows, so that the last is never a stub.
    let count = left > most && left < 1.25 * most ? Math.ceil(left / 2) : Math.min(left, most);
    let part = partOf(first, count);
    while (!part) part = partOf(first, (count -= 1));
    const turn = count < left ? lastTurnIn(first, count) : undefined;
    const shorter = turn && partOf(first, turn);
    if (shorter) [part, count] = [shorter, turn];
    yield part;
    first += count;
  } while (first < rows.count);
}

/** Lanes for some rows, or none if their heads do not fit. With `must`, idle lifelines then fold away. */
function lanesFor(
  { calls }: Trace,
  whole: Trace,
  rows: readonly Row[],
  width: number,
  must: boolean,
): { lanes: Lanes; barRoom: number } | undefined {
  const placed = rows.map(({ call, part }) => ({ call: calls.at(call), part }));
  const barRoom = Math.min(MOST_BAR_ROOM, Math.max(BAR_ROOM, (spreadOf(placed) + 3) * BAR_STEP));
  // Every part, and every cut of the run, has its lanes in the same order.
  const lifelines =
    rows.length > 0
      ? inOrder(whole.calls, lifelinesAmong(calls, rows))
      : lifelinesOf(whole.calls).slice(0, 2);

  const heads = gapsOf(lifelines, [], barRoom);
  const least = heads.with(-1, Math.max(heads.at(-1) ?? 0, barRoom + BAR_WIDTH + LOOP_WIDTH));
  const spare = width - 2 * MARGIN - sum(least);
  if (spare < 0)
    return must ? { lanes: lanesWithin(calls, rows, width), barRoom: BAR_ROOM } : undefined;
  const sample = placed.map(({ call }) => call);
  const needs = gapsOf(lifelines, sample, barRoom).map((gap, lane) =>
    Math.max(0, gap - (least[lane] ?? 0)),
  );
  const granted = Math.min(1, spare / (sum(needs) || 1));
  const gaps = least.map((gap, lane) => Math.floor(gap + granted * (needs[lane] ?? 0)));
  return { lanes: lanesFrom(lifelines, gaps, MARGIN), barRoom };
}
