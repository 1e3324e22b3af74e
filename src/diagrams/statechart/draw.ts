import type { ChartPosition } from '../../timeline/step-source.ts';
import { textWidth } from '../drawing/font.ts';
import { circle, group, polyline, rect, text, tooltip } from '../drawing/shape.ts';
import type { Box, Point, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { crossingsOf, headOf } from './head.ts';
import { LABEL_HEIGHT, linesIn, NAME_HEIGHT, NAME_SIZE, nameWidth } from './measures.ts';
import type { ChartState, TransitionLabel } from './model.ts';

export interface Pen {
  readonly position: ChartPosition;
  readonly theme: Theme;
  /** Set where the position is one step's, so that its states carry tokens. */
  readonly isLive?: boolean;
}

interface Site {
  readonly box: Box;
  readonly isRegion: boolean;
  /** Every arrow of the chart, since some pass through the head of a state with children. */
  readonly routes: readonly (readonly Point[])[];
}

export function drawState(state: ChartState, { box, isRegion, routes }: Site, pen: Pen): Shape {
  const { theme, position } = pen;
  if (state.history) return drawHistory(state, box, theme);
  const active = position.states.includes(state.key);
  const isLeaf = state.children.length === 0;
  const lines = linesIn(state);
  const stroke = active ? theme.accent : theme.ink;
  const { x, y, width, height } = box;
  const under = y + NAME_HEIGHT;
  const room = nameWidth(state.name);
  const [nameAt = x + (width - room) / 2, linesAt = x + 7] = headOf(state, box, routes);
  const inner = { x: x + 4, y: y + 4, width: width - 8, height: height - 8 };
  const rule = [x, x + width].map((end) => ({ x: end, y: under }));
  return group(
    [
      rect(box, {
        rx: 10,
        fill: isLeaf ? (active ? theme.accentWash : theme.panel) : theme.paper,
        stroke,
        'stroke-width': active ? (isLeaf ? 3.5 : 2.2) : 1.3,
        'stroke-dasharray': isRegion ? '7 4' : undefined,
      }),
      state.type === 'final' && rect(inner, { rx: 7, fill: 'none', stroke }),
      (lines.length > 0 || !isLeaf) && polyline(rule, { stroke }),
      text({ x: nameAt + room / 2, y: y + 19.5 }, state.name, {
        fill: stroke,
        'font-size': NAME_SIZE,
        'font-weight': active ? 'bold' : undefined,
        'text-anchor': 'middle',
      }),
      drawLabels(lines, { x: linesAt, y: under + 3 }, pen),
    ],
    { class: active ? 'state active' : 'state' },
  );
}

function drawHistory({ name, history }: ChartState, box: Box, theme: Theme): Shape {
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const letter = { fill: theme.ink, 'text-anchor': 'middle' };
  return group(
    [
      tooltip(name),
      circle(centre, box.width / 2, { fill: theme.panel, stroke: theme.ink, 'stroke-width': 1.3 }),
      text({ x: centre.x, y: centre.y + 5 }, history === 'deep' ? 'H*' : 'H', letter),
    ],
    { class: 'state' },
  );
}

/** Labels lean against their own arrow, so that they are not read as the next one's. */
export function drawArrowLabels(
  labels: readonly TransitionLabel[],
  { points, label: box }: { points: readonly Point[]; label: Box },
  pen: Pen,
): Shape {
  const right = box.x + box.width;
  const leansRight = crossingsOf(points, box.y + box.height / 2).some(
    (x) => Math.abs(x - right) < 12,
  );
  return drawLabels(labels, leansRight ? { x: right, y: box.y } : box, pen, leansRight);
}

export function drawLabels(
  labels: readonly TransitionLabel[],
  { x, y }: Point,
  { position, theme }: Pen,
  endsAtX = false,
): Shape {
  const anchor = { 'text-anchor': endsAtX ? 'end' : undefined };
  const lines = labels.map((label, index) => {
    const top = y + index * LABEL_HEIGHT;
    const at = { x: x + (endsAtX ? -3 : 3), y: top + 14 };
    if (!position.transitions.includes(label.key))
      return text(at, label.text, { fill: theme.ink, ...anchor });
    const width = textWidth(label.text) + 6;
    const band = { x: endsAtX ? x - width : x, y: top, width, height: LABEL_HEIGHT };
    const words = text(at, label.text, { fill: theme.lit, ...anchor });
    return group([rect(band, { fill: theme.litWash, stroke: theme.lit, rx: 3 }), words], {
      class: 'taken',
    });
  });
  return group(lines);
}
