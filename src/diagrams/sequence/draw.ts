import { parseLifeline } from '../../../machines/kit/message.ts';
import type { Lifeline } from '../../../machines/kit/message.ts';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import { callLabel } from '../../timeline/call-text.ts';
import { arrow } from '../drawing/arrow.ts';
import { BOLD, fitted, textWidth } from '../drawing/font.ts';
import { circle, group, path, polygon, polyline, rect, text, tooltip } from '../drawing/shape.ts';
import type { Box, MaybeShape, Point, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { headLines, headWidth } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import type { PlacedRow, SequenceLayout } from './layout.ts';
import { HEAD_HEIGHT, LOOP_WIDTH, MARGIN, ROW_HEIGHT } from './measures.ts';

export interface Pen {
  readonly lanes: Lanes;
  readonly theme: Theme;
  readonly step: number;
  /** Whether to draw the buttons that fold and unfold. A folded call always says so. */
  readonly foldButtons: boolean;
  /** The stretch of a wide diagram that is in view. Labels and frame tabs slide to stay inside it. */
  readonly inView?: Pick<Box, 'x' | 'width'>;
}

/** Where something `width` wide starts: at `x`, or as near to it as keeps it in view. */
function slid(x: number, width: number, { inView, lanes }: Pen): number {
  if (!inView) return x;
  const right = inView.x + inView.width;
  const latest = right < lanes.width - 1 ? right - width - MARGIN : x;
  return Math.max(Math.min(x, latest), inView.x > 0 ? inView.x + MARGIN : 0);
}

/** A label whose arrow is wholly out of view points the way to it. */
function pointing(label: string, xs: readonly number[], { inView }: Pen): string {
  if (!inView || label === '') return label;
  if (Math.max(...xs) < inView.x) return `‹ ${label}`;
  return Math.min(...xs) > inView.x + inView.width ? `${label} ›` : label;
}

const stepOf = ({ call, part }: PlacedRow): number =>
  part === 'start' ? call.startStep : call.endStep;

export function drawRows(
  { rows, bars, frames }: SequenceLayout,
  bottom: number,
  pen: Pen,
): Shape[] {
  const { lanes, theme, step } = pen;
  const band = ({ y }: PlacedRow): Shape =>
    rect({ x: 0, y, width: lanes.width, height: ROW_HEIGHT }, { fill: theme.litWash });
  const lifeline = (name: Lifeline): Shape =>
    path(`M${lanes.xOf(name)} ${-ROW_HEIGHT}V${bottom}`, {});
  return [
    group(rows.filter((row) => stepOf(row) === step).map(band)),
    group(lanes.lifelines.map(lifeline), { stroke: theme.muted, 'stroke-dasharray': '3 5' }),
    group(
      bars.map((bar) => rect(bar, { fill: bar.folded ? theme.accent : theme.accentWash })),
      { stroke: theme.accent, class: 'activations' },
    ),
    group(frames.map((frame) => rect(frame, { fill: 'none', stroke: theme.muted }))),
    group(
      rows.map((row) => drawRow(row, pen)),
      { class: 'messages' },
    ),
  ];
}

function drawRow(row: PlacedRow, pen: Pen): Shape {
  const { call, part, y } = row;
  const reach = rect(
    { x: 0, y, width: pen.lanes.width, height: ROW_HEIGHT },
    { fill: 'none', class: 'reach' },
  );
  const silent = part === 'end' && call.kind !== 'call';
  const parts = silent ? [] : call.kind === 'fragment' ? fragmentTab(row, pen) : message(row, pen);
  return group([reach, ...parts], {}, { type: 'seek', step: stepOf(row) });
}

function message(row: PlacedRow, pen: Pen): MaybeShape[] {
  const { call, part, y, fromX, toX } = row;
  const { theme, lanes } = pen;
  const lit = stepOf(row) === pen.step;
  const isReply = part === 'end';
  const colour = lit ? theme.lit : isReply ? theme.muted : theme.ink;
  const head = isReply || call.kind === 'signal' ? 'open' : 'solid';

  const turn = Math.max(fromX, toX) + LOOP_WIDTH;
  const isSelf = call.from === call.to;
  const [out, back] = isSelf ? [y + (isReply ? 10 : 8), y + 22] : [y + 22, y + 22];
  const bends = isSelf
    ? [
        { x: turn, y: out },
        { x: turn, y: back },
      ]
    : [];
  const points = [{ x: fromX, y: out }, ...bends, { x: toX, y: back }];

  const full = isReply ? String(call.result ?? '') : callLabel(call);
  const home = isSelf ? { x: turn + 6, y: y + 20 } : { x: Math.min(fromX, toX) + 12, y: y + 16 };
  const shown = fitted(full, (lanes.width - home.x) / (lit ? BOLD : 1));
  const label = pointing(shown, [fromX, toX], pen);
  const width = textWidth(label) * (lit ? BOLD : 1);
  const x = slid(home.x, width + markWidth(row, pen), pen);
  // A label that slides along a self-call would cover the arrow, so it stays until that is hidden.
  const coversLoop = isSelf && x < home.x && label === shown;
  const at = coversLoop ? home : { ...home, x };
  const backing = { x: at.x - 1, y: at.y - 13, width: width + 2, height: 17 };
  return [
    shown !== full && tooltip(full),
    // A label may cross a lifeline, which must not strike through it.
    label !== '' && rect(backing, { fill: lit ? theme.litWash : theme.paper }),
    arrow(points, { head, colour, dashed: isReply, heavy: lit }),
    label !== '' && text(at, label, { fill: colour, 'font-weight': lit ? 'bold' : undefined }),
    foldMark(row, { x: at.x + width + 6, y: y + (isSelf ? 6 : 2) }, pen),
  ];
}

function fragmentTab(row: PlacedRow, pen: Pen): MaybeShape[] {
  const { theme } = pen;
  const { fromX, y, call } = row;
  const x = Math.max(fromX, (pen.inView?.x ?? 0) + fromX - MARGIN);
  const right = x + textWidth(call.operation) * BOLD + 20;
  const corners = [
    [x, 4],
    [right, 4],
    [right, 19],
    [right - 7, 26],
    [x, 26],
  ] as const;
  const guard = `[${call.values.join('')}]`;
  const fill = stepOf(row) === pen.step ? theme.litWash : theme.paper;
  return [
    polygon(
      corners.map(([left, down]) => ({ x: left, y: y + down })),
      { fill: theme.panel, stroke: theme.muted },
    ),
    text({ x: x + 7, y: y + 20 }, call.operation, { fill: theme.ink, 'font-weight': 'bold' }),
    rect({ x: right + 5, y: y + 6, width: textWidth(guard) + 4, height: 19 }, { fill }),
    text({ x: right + 7, y: y + 20 }, guard, { fill: theme.ink }),
    foldMark(row, { x: right + textWidth(guard) + 14, y: y + 6 }, pen),
  ];
}

function markLabel({ fold }: PlacedRow, { foldButtons }: Pen): string {
  if (fold?.folded) return `+${withCommas(fold.hidden)}`;
  return fold && foldButtons ? '−' : '';
}

function markWidth(row: PlacedRow, pen: Pen): number {
  const label = markLabel(row, pen);
  return label ? Math.max(22, textWidth(label, 13) + 12) : 0;
}

function foldMark(row: PlacedRow, at: Point, pen: Pen): MaybeShape {
  const [{ call, fold }, { theme }] = [row, pen];
  const [label, width] = [markLabel(row, pen), markWidth(row, pen)];
  if (!fold || !label) return false;
  return group(
    [
      tooltip(`${fold.folded ? 'Unfold' : 'Fold'} the ${counted(fold.hidden, 'call')} inside`),
      rect({ ...at, width, height: 18 }, { rx: 9, fill: theme.accentWash, stroke: theme.accent }),
      text({ x: at.x + width / 2, y: at.y + 13.5 }, label, {
        fill: theme.accent,
        'font-size': 13,
        'text-anchor': 'middle',
      }),
    ],
    { class: 'fold' },
    { type: 'fold', call: call.id },
  );
}

/** The participants' names, on a strip that hides the rows scrolling under it. */
export function drawHeads(top: number, { lanes, theme }: Pen): Shape {
  const strip = rect(
    { x: 0, y: top - 1, width: lanes.width, height: HEAD_HEIGHT - 5 },
    { fill: theme.paper },
  );
  const heads = lanes.lifelines.map((lifeline) => {
    const x = lanes.xOf(lifeline);
    const lines = headLines(lifeline);
    if (parseLifeline(lifeline).className === undefined) {
      return group([
        stickFigure({ x, y: top + 4 }, theme),
        text({ x, y: top + 51 }, lifeline, { 'font-weight': 'bold' }),
      ]);
    }
    const width = headWidth(lifeline);
    const box = { x: x - width / 2, y: top + 10, width, height: 44 };
    const baseline = (index: number): number => top + (lines.length === 1 ? 37 : 28 + index * 18);
    return group([
      rect(box, { fill: theme.panel, stroke: theme.ink, rx: 3 }),
      ...lines.map((line, index) =>
        text({ x, y: baseline(index) }, line, { 'font-weight': index ? undefined : 'bold' }),
      ),
    ]);
  });
  return group([strip, ...heads], {
    fill: theme.ink,
    'font-size': 14,
    'text-anchor': 'middle',
    class: 'lifelines',
  });
}

function stickFigure({ x, y }: Point, theme: Theme): Shape {
  const at = (across: number, down: number): Point => ({ x: x + across, y: y + down });
  return group(
    [
      circle(at(0, 6), 5, { fill: 'none' }),
      polyline([at(0, 11), at(0, 23)], {}),
      polyline([at(-9, 16), at(9, 16)], {}),
      polyline([at(-8, 33), at(0, 23), at(8, 33)], {}),
    ],
    { stroke: theme.ink, 'stroke-width': 1.5 },
  );
}
