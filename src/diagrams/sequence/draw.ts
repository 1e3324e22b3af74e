import { counted } from '../../../machines/kit/words.ts';
import { arrow } from '../drawing/arrow.ts';
import { BOLD, fitted, SMALL_FONT_SIZE, textWidth } from '../drawing/font.ts';
import { group, keyed, path, polygon, rect, text, tooltip } from '../drawing/shape.ts';
import type { MaybeShape, Point, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { isLoop, markOf, placeLabel, wordsOf } from './label.ts';
import type { LabelPen } from './label.ts';
import { FOLDED_X } from './lanes.ts';
import { stepOf } from './layout.ts';
import type { Bar, PlacedRow, SequenceLayout } from './layout.ts';
import { LINE_HEIGHT, LOOP_WIDTH, MARGIN, ROW_HEIGHT } from './measures.ts';
import type { Row } from './rows.ts';

export interface Pen extends LabelPen {
  readonly theme: Theme;
  /** The message that a screen keeps in sight. */
  readonly current?: Row;
}

/** The lifelines run from `top` to `bottom`. */
export function drawRows(
  { rows, bars, frames, births }: SequenceLayout,
  [top, bottom]: readonly [number, number],
  pen: Pen,
): Shape[] {
  const { lanes, theme, step } = pen;
  const band = ({ y, headroom }: PlacedRow): Shape =>
    rect({ x: 0, y: y - headroom, width: lanes.width, height: ROW_HEIGHT + headroom }, {});
  const lifelines = [
    lanes.folded > 0 ? `M${FOLDED_X} ${top}V${bottom}` : '',
    ...lanes.lifelines.map(
      (name) => `M${lanes.xOf(name)} ${Math.min(bottom, births.get(name) ?? top)}V${bottom}`,
    ),
  ];
  const activation = (bar: Bar): Shape =>
    keyed(
      String(bar.of),
      rect(bar, { fill: bar.folded ? theme.accent : theme.accentWash }),
      'slide',
    );
  return [
    group(rows.filter((row) => stepOf(row) === step).map(band), { fill: theme.litWash }),
    path(lifelines.join(''), { stroke: theme.muted, 'stroke-dasharray': '3 5' }),
    group(bars.map(activation), { stroke: theme.accent, class: 'activations' }),
    group(frames.map((frame) => rect(frame, { fill: 'none', stroke: theme.muted }))),
    group(
      rows.map((row) => drawRow(row, pen)),
      { class: 'messages' },
    ),
  ];
}

/** A row's parts are measured from its own top. */
function drawRow(row: PlacedRow, pen: Pen): Shape {
  const { call, part, y, headroom } = row;
  const reach = rect(
    { x: 0, y: 0 - headroom, width: pen.lanes.width, height: ROW_HEIGHT + headroom },
    { fill: 'none', class: 'reach' },
  );
  const silent = part === 'end' && call.kind !== 'call';
  const parts = silent ? [] : call.kind === 'fragment' ? fragmentTab(row, pen) : message(row, pen);
  const isCurrent = pen.current?.call === call.id && pen.current.part === part;
  const attributes = { transform: `translate(0 ${y})`, class: isCurrent ? 'current' : undefined };
  return keyed(
    `${call.id} ${part}`,
    group([reach, ...parts], attributes, { type: 'seek', step: stepOf(row) }),
  );
}

function message(row: PlacedRow, pen: Pen): MaybeShape[] {
  const { call, part, fromX, toX } = row;
  const { theme, lanes } = pen;
  const lit = stepOf(row) === pen.step;
  const isReply = part === 'end';
  const colour = lit ? theme.lit : isReply && !call.isThrown ? theme.muted : theme.ink;
  const isDashed = isReply || call.creates;
  const head = isDashed || call.kind === 'signal' ? 'open' : 'solid';

  const turn = Math.max(fromX, toX) + LOOP_WIDTH;
  const out = isReply ? 10 : 8;
  const tip = { x: toX, y: 22 };
  const points = isLoop(row, lanes)
    ? [{ x: fromX, y: out }, { x: turn, y: out }, { x: turn, y: tip.y }, tip]
    : [{ x: fromX, y: tip.y }, tip];

  const { lines, isWhole, isClear, x, width } = placeLabel(row, pen);
  const baseline = isLoop(row, lanes) ? 20 : 14;
  const rise = (lines.length - 1) * LINE_HEIGHT;
  const backing = { x: x - 1, y: baseline - rise - 13, width: width + 2, height: rise + 17 };
  const style = { fill: colour, 'font-weight': lit ? 'bold' : undefined };
  const label = lines.map((words, index) =>
    text({ x, y: baseline - rise + index * LINE_HEIGHT }, words, style),
  );
  return [
    // A label may cross a lifeline, which must not strike through it.
    width > 0 && !isClear && rect(backing, { fill: lit ? theme.litWash : theme.paper }),
    keyed('arrow', arrow(points, { head, colour, dashed: isDashed, heavy: lit }), 'grow'),
    ...(width > 0 ? label : []),
    isReply && call.isThrown && cross({ x: fromX, y: points[0]?.y ?? 0 }, colour),
    foldMark(row, { x: x + width + 6, y: baseline - 14 }, pen),
    !isWhole && tooltip(wordsOf(row, lanes)),
  ];
}

/** Marks where a call is broken off by an exception. */
function cross({ x, y }: Point, colour: string): Shape {
  return path(`M${x - 5} ${y - 5}l10 10m0 -10l-10 10`, { stroke: colour, 'stroke-width': 2.5 });
}

function fragmentTab(row: PlacedRow, pen: Pen): MaybeShape[] {
  const { theme } = pen;
  const { fromX: x, call } = row;
  const right = x + textWidth(call.operation) * BOLD + 20;
  const corners = [
    [x, 4],
    [right, 4],
    [right, 19],
    [right - 7, 26],
    [x, 26],
  ] as const;
  const room = pen.lanes.width - right - markOf(row, pen).width - 3 * MARGIN;
  const guard = fitted(`[${call.values.join('')}]`, room);
  const fill = stepOf(row) === pen.step ? theme.litWash : theme.paper;
  return [
    polygon(
      corners.map(([left, down]) => ({ x: left, y: down })),
      { fill: theme.panel, stroke: theme.muted },
    ),
    text({ x: x + 7, y: 20 }, call.operation, { fill: theme.ink, 'font-weight': 'bold' }),
    rect({ x: right + 5, y: 6, width: textWidth(guard) + 4, height: 19 }, { fill }),
    text({ x: right + 7, y: 20 }, guard, { fill: theme.ink }),
    foldMark(row, { x: right + textWidth(guard) + 14, y: 6 }, pen),
  ];
}

function foldMark(row: PlacedRow, at: Point, pen: Pen): MaybeShape {
  const [{ call, fold }, { theme }] = [row, pen];
  const { label, width } = markOf(row, pen);
  if (!fold || !label) return false;
  return group(
    [
      tooltip(`${fold.folded ? 'Unfold' : 'Fold'} the ${counted(fold.hidden, 'call')} inside`),
      rect({ ...at, width, height: 17 }, { rx: 9, fill: theme.accentWash, stroke: theme.accent }),
      text({ x: at.x + width / 2, y: at.y + 13.5 }, label, {
        fill: theme.accent,
        'font-size': SMALL_FONT_SIZE,
        'text-anchor': 'middle',
      }),
    ],
    { class: 'fold' },
    { type: 'fold', call: call.id },
  );
}
