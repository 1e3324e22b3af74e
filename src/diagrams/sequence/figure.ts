import type { Lifeline } from '../../../machines/kit/message.ts';
import { counted, listed, withCommas } from '../../../machines/kit/words.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';
import { callLabel, lifelineName } from '../../timeline/call-text.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Figure } from '../drawing/figure.ts';
import type { Box } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { drawHeads, drawRows } from './draw.ts';
import { layOutLanes, sampleOfRun } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import { layOutRows, spreadOf } from './layout.ts';
import { BAR_STEP, HEAD_HEIGHT, ROW_HEIGHT } from './measures.ts';
import { foldedRows, justFinished, sliceRows, unfoldedRows } from './rows.ts';
import type { Row, Rows } from './rows.ts';

export interface Folding {
  readonly folded: boolean;
  /** The calls whose folding the user has reversed by a click. */
  readonly toggled?: ReadonlySet<number>;
}

/** The most rows that one exported picture holds: 150,000 pixels, near what viewers can open. */
const MAX_PRINTED_ROWS = 5000;
/** With more participants than this, the diagram has lanes only for those in its rows. */
const FEW_LIFELINES = 6;
const SCREEN_BAR_ROOM = 40;
const PRINT_BAR_ROOM = 160;

function rowsOf(timeline: Timeline, step: number, { folded, toggled = new Set() }: Folding): Rows {
  if (!folded) return unfoldedRows(timeline, step);
  const opened = new Set(justFinished(timeline, step));
  for (const call of toggled) if (!opened.delete(call)) opened.add(call);
  return foldedRows(timeline, step, opened);
}

const listRows = (rows: Rows): Row[] =>
  Array.from({ length: rows.count }, (_, index) => rows.at(index));

function lifelinesIn(timeline: Timeline, rows: Rows): Lifeline[] {
  const { calls, program } = timeline;
  const all = calls.lifelines.size > 0 ? [...calls.lifelines.keys()] : [program.actor];
  if (all.length <= FEW_LIFELINES || rows.count > MAX_PRINTED_ROWS) return all;
  if (rows.count === 0) return all.slice(0, 2);
  const routes = new Set(listRows(rows).map(({ call }) => calls.routeOf(call)));
  const used = new Set([...routes].flatMap(({ from, to, busy }) => [from, to, ...busy]));
  return all.filter((lifeline) => used.has(lifeline));
}

/** The diagram on the page, whose lanes hold still from step to step. */
export function sequenceFigure(
  timeline: Timeline,
  step: number,
  theme: Theme,
  folding: Folding,
): Figure {
  const rows = rowsOf(timeline, step, folding);
  // Room beyond the bars is for a fold's button.
  const lanes = layOutLanes(
    lifelinesIn(timeline, rows),
    sampleOfRun(timeline.calls),
    SCREEN_BAR_ROOM,
  );
  return figureOf(timeline, rows, {
    step,
    theme,
    lanes,
    barRoom: SCREEN_BAR_ROOM,
    foldButtons: folding.folded,
  });
}

/** The diagram as one picture, whose lanes fit every label in it. */
export function printedSequence(
  timeline: Timeline,
  step: number,
  theme: Theme,
  folding: Folding,
): Figure {
  const asked = rowsOf(timeline, step, folding);
  const all = asked.count > MAX_PRINTED_ROWS ? rowsOf(timeline, step, { folded: true }) : asked;
  const rows = sliceRows(all, Math.max(0, all.count - MAX_PRINTED_ROWS));
  const shown = listRows(rows).map(({ call, part }) => ({ call: timeline.calls.at(call), part }));
  const barRoom = Math.min(
    PRINT_BAR_ROOM,
    Math.max(SCREEN_BAR_ROOM, (spreadOf(shown) + 3) * BAR_STEP),
  );
  const lanes = layOutLanes(
    lifelinesIn(timeline, rows),
    shown.map(({ call }) => call),
    barRoom,
  );
  const figure = figureOf(timeline, rows, { step, theme, lanes, barRoom, foldButtons: false });
  if (asked.count <= MAX_PRINTED_ROWS) return figure;
  const cut =
    all.count > rows.count ? `, and only the last ${withCommas(rows.count)} rows are drawn` : '';
  const warning = `${withCommas(asked.count)} rows are too many for one picture: finished calls are folded${cut}.`;
  return { ...figure, warning, description: `${figure.description} ${warning}` };
}

function figureOf(
  timeline: Timeline,
  rows: Rows,
  pen: { step: number; theme: Theme; lanes: Lanes; barRoom: number; foldButtons: boolean },
): Figure {
  const { lanes, step } = pen;
  const height = HEAD_HEIGHT + (rows.count + 1) * ROW_HEIGHT;
  const latest = rows.count > 0 ? timeline.calls.at(rows.at(rows.count - 1).call) : undefined;
  const names = listed(lanes.lifelines.map(lifelineName));
  const ending = latest ? ` The last is for ${callLabel(latest)}.` : '';
  return {
    title: `Sequence diagram at step ${withCommas(step)}`,
    description: `${counted(rows.count, 'row')} of messages between ${names}.${ending}`,
    width: lanes.width,
    height,
    focus: { ...spanOf(latest, lanes), y: height - 3 * ROW_HEIGHT, height: 3 * ROW_HEIGHT },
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
      const following = end < rows.count ? rows.at(end) : undefined;
      const layout = layOutRows(timeline.calls, listRows(sliceRows(rows, first, end)), {
        ...pen,
        following,
      });
      const origin = { x: 0, y: HEAD_HEIGHT + first * ROW_HEIGHT };
      const bottom = window.y + window.height - origin.y;
      const heads = drawHeads(Math.max(0, window.y) - origin.y, pen);
      return { origin, shapes: [...drawRows(layout, bottom, pen), heads] };
    },
  };
}

/** The stretch across the diagram that a call's arrow and label take. */
function spanOf(call: IndexedCall | undefined, lanes: Lanes): Pick<Box, 'x' | 'width'> {
  if (!call || call.kind === 'fragment') return { x: 0, width: 0 };
  const [from, to] = [lanes.xOf(call.from), lanes.xOf(call.to)];
  const x = Math.max(0, Math.min(from, to) - 70);
  return { x, width: Math.min(lanes.width, Math.max(from, to) + (from === to ? 240 : 70)) - x };
}
