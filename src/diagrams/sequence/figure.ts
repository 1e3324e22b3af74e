import type { Lifeline } from '../../../machines/kit/message.ts';
import { counted, listed, withCommas } from '../../../machines/kit/words.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';
import { callLabel, callStartedAt, lifelineName } from '../../timeline/call-text.ts';
import type { Figure } from '../drawing/figure.ts';
import type { Box } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { drawHeads, drawRows } from './draw.ts';
import type { Pen as RowPen } from './draw.ts';
import { layOutLanes, sampleOfRun } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import { layOutRows, spreadOf } from './layout.ts';
import { BAR_STEP, HEAD_HEIGHT, ROW_HEIGHT } from './measures.ts';
import { foldedRows, justFinished, sliceRows, unfoldedRows } from './rows.ts';
import type { Row, Rows, Trace } from './rows.ts';

export interface Folding {
  readonly folded: boolean;
  /** The calls whose folding the user has reversed by a click. */
  readonly toggled?: ReadonlySet<number>;
}

type Pen = RowPen & { readonly barRoom: number };

const LATEST_ROWS = 16;
/** With more rows than this, a sample of them sets the lanes. */
const MOST_MEASURED = 5000;
/** With more participants than this, the diagram has lanes only for those in its rows. */
const FEW_LIFELINES = 6;
const SCREEN_BAR_ROOM = 40;
const PRINT_BAR_ROOM = 160;

export function rowsOf(trace: Trace, step: number, { folded, toggled = new Set() }: Folding): Rows {
  if (!folded) return unfoldedRows(trace, step);
  const opened = new Set(justFinished(trace, step));
  for (const call of toggled) if (!opened.delete(call)) opened.add(call);
  return foldedRows(trace, step, opened);
}

const listRows = (rows: Rows): Row[] =>
  Array.from({ length: rows.count }, (_, index) => rows.at(index));

function lifelinesIn(trace: Trace, rows: Rows): Lifeline[] {
  const { calls } = trace;
  const all = calls.lifelines.size > 0 ? [...calls.lifelines.keys()] : [calls.routes.outside.to];
  if (all.length <= FEW_LIFELINES || rows.count > MOST_MEASURED) return all;
  if (rows.count === 0) return all.slice(0, 2);
  const routes = new Set(listRows(rows).map(({ call }) => calls.routeOf(call)));
  const used = new Set([...routes].flatMap(({ from, to, busy }) => [from, to, ...busy]));
  return all.filter((lifeline) => used.has(lifeline));
}

/** The diagram on the page, whose lanes hold still from step to step. */
export function sequenceFigure(trace: Trace, step: number, theme: Theme, folding: Folding): Figure {
  const rows = rowsOf(trace, step, folding);
  // Room beyond the bars is for a fold's button.
  const lanes = layOutLanes(lifelinesIn(trace, rows), sampleOfRun(trace.calls), SCREEN_BAR_ROOM);
  return figureOf(trace, rows, {
    step,
    theme,
    lanes,
    barRoom: SCREEN_BAR_ROOM,
    foldButtons: folding.folded,
  });
}

/** The latest rows as one picture. `pages.ts` prints them all. */
export function printedSequence(
  trace: Trace,
  step: number,
  theme: Theme,
  folding: Folding,
): Figure {
  const all = rowsOf(trace, step, folding);
  const rows = sliceRows(all, Math.max(0, all.count - LATEST_ROWS));
  return figureOf(trace, rows, printPen(trace, rows, step, theme));
}

/** Lanes that fit every label of the rows. */
export function printPen(trace: Trace, rows: Rows, step: number, theme: Theme): Pen {
  const shown =
    rows.count > MOST_MEASURED
      ? undefined
      : listRows(rows).map(({ call, part }) => ({ call: trace.calls.at(call), part }));
  const barRoom = Math.min(
    PRINT_BAR_ROOM,
    Math.max(SCREEN_BAR_ROOM, shown ? (spreadOf(shown) + 3) * BAR_STEP : Infinity),
  );
  const sample = shown?.map(({ call }) => call) ?? sampleOfRun(trace.calls);
  return {
    step,
    theme,
    lanes: layOutLanes(lifelinesIn(trace, rows), sample, barRoom),
    barRoom,
    foldButtons: false,
  };
}

export function figureOf(trace: Trace, rows: Rows, pen: Pen, afterwards?: Row): Figure {
  const { lanes, step } = pen;
  const height = HEAD_HEIGHT + (rows.count + 1) * ROW_HEIGHT;
  const latest = rows.count > 0 ? trace.calls.at(rows.at(rows.count - 1).call) : undefined;
  const names = listed(lanes.lifelines.map(lifelineName));
  const ending = latest ? ` The last is for ${callLabel(latest)}.` : '';
  return {
    title: `Sequence diagram at step ${withCommas(step)}`,
    description: `${counted(rows.count, 'row')} of messages between ${names}.${ending}`,
    width: lanes.width,
    height,
    focus: {
      ...spanOf(callStartedAt(trace.calls, step) ?? latest, lanes),
      y: height - 3 * ROW_HEIGHT,
      height: 3 * ROW_HEIGHT,
    },
    scrolls: true,
    scales: [0.8, 1.3],
    widestView: 6000,
    draw(window) {
      const rowAt = (y: number): number =>
        Math.max(0, Math.min(rows.count, (y - HEAD_HEIGHT) / ROW_HEIGHT));
      const [first, end] = [
        Math.floor(rowAt(window.y)),
        Math.ceil(rowAt(window.y + window.height)),
      ];
      const following = end < rows.count ? rows.at(end) : afterwards;
      const layout = layOutRows(trace.calls, listRows(sliceRows(rows, first, end)), {
        ...pen,
        following,
      });
      const origin = { x: 0, y: HEAD_HEIGHT + first * ROW_HEIGHT };
      const bottom = window.y + window.height - origin.y;
      const heads = drawHeads(Math.max(0, window.y) - origin.y, pen);
      return { origin, shapes: [...drawRows(layout, bottom, { ...pen, inView: window }), heads] };
    },
  };
}

/** The stretch across the diagram that a call's arrow and label take. */
function spanOf(call: IndexedCall | undefined, lanes: Lanes): Pick<Box, 'x' | 'width'> {
  if (!call) return { x: 0, width: 0 };
  const [from, to] = [lanes.xOf(call.from), lanes.xOf(call.to)];
  const x = Math.max(0, Math.min(from, to) - 70);
  return { x, width: Math.min(lanes.width, Math.max(from, to) + (from === to ? 240 : 70)) - x };
}
