import type { Lifeline } from '../../../machines/kit/message.ts';
import { counted, listed, withCommas } from '../../../machines/kit/words.ts';
import type { CallIndex } from '../../timeline/call-index.ts';
import { callLabel, lifelineName } from '../../timeline/call-text.ts';
import type { Figure } from '../drawing/figure.ts';
import type { Theme } from '../drawing/theme.ts';
import { drawRows } from './draw.ts';
import type { Pen as RowPen } from './draw.ts';
import { drawHeads } from './heads.ts';
import { inOrder, layOutLanes, lifelinesOf, sampleOfRun } from './lanes.ts';
import { layOutRows, spreadOf } from './layout.ts';
import { BAR_ROOM, BAR_STEP, HEAD_HEIGHT, ROW_HEIGHT } from './measures.ts';
import { foldedRows, justFinished, listRows, sliceRows, unfoldedRows } from './rows.ts';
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
const PRINT_BAR_ROOM = 160;

export function rowsOf(trace: Trace, step: number, { folded, toggled = new Set() }: Folding): Rows {
  if (!folded) return unfoldedRows(trace, step);
  const opened = new Set(justFinished(trace, step));
  for (const call of toggled) if (!opened.delete(call)) opened.add(call);
  return foldedRows(trace, step, opened);
}

/** Those that some rows' messages pass between, and those that are busy above them. */
export function lifelinesAmong(calls: CallIndex, rows: readonly Row[]): Lifeline[] {
  const routes = new Set(rows.map(({ call }) => calls.routeOf(call)));
  const ends = [...routes].flatMap(({ from, to }) => [from, to]);
  return inOrder(calls, [...ends, ...(rows[0] ? calls.busyIn(rows[0].call) : [])]);
}

function lifelinesIn(trace: Trace, rows: Rows): Lifeline[] {
  const { calls } = trace;
  const all = lifelinesOf(calls);
  if (all.length <= FEW_LIFELINES) return all;
  if (rows.count === 0) return all.slice(0, 2);
  return lifelinesAmong(calls, listRows(rows));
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
    Math.max(BAR_ROOM, shown ? (spreadOf(shown) + 3) * BAR_STEP : Infinity),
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

export function inWords(
  trace: Trace,
  rows: Rows,
  { lanes, step }: Pen,
): Pick<Figure, 'title' | 'description'> {
  const latest = rows.count > 0 ? trace.calls.at(rows.at(rows.count - 1).call) : undefined;
  const names = listed([
    ...lanes.lifelines.map(lifelineName),
    ...(lanes.folded ? [`${withCommas(lanes.folded)} more`] : []),
  ]);
  const ending = latest ? ` The last is for ${callLabel(latest)}.` : '';
  return {
    title: `Sequence diagram at step ${withCommas(step)}`,
    description: `${counted(rows.count, 'row')} of messages between ${names}.${ending}`,
  };
}

/** Rows as one whole picture. `screen.ts` shows a window on them. */
export function figureOf(trace: Trace, rows: Rows, pen: Pen, following?: Row): Figure {
  const height = HEAD_HEIGHT + (rows.count + 1) * ROW_HEIGHT;
  return {
    ...inWords(trace, rows, pen),
    width: pen.lanes.width,
    height,
    scrolls: true,
    scales: [0.8, 1.3],
    draw() {
      const topOf = (index: number): number => HEAD_HEIGHT + index * ROW_HEIGHT;
      const layout = layOutRows(trace.calls, listRows(rows), { ...pen, following, topOf });
      return {
        shapes: [...drawRows(layout, [topOf(-1), height], pen), drawHeads(pen.lanes, pen.theme)],
      };
    },
  };
}
