import { listed, withCommas } from '../../../machines/kit/words.ts';
import type { ChartPosition } from '../../timeline/step-source.ts';
import { arrow } from '../drawing/arrow.ts';
import type { Figure } from '../drawing/figure.ts';
import { BOLD, textWidth } from '../drawing/font.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { circle, group, polyline, rect, text } from '../drawing/shape.ts';
import type { Box, Point, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import {
  edgeId,
  hasRootBox,
  LABEL_HEIGHT,
  LABEL_SIZE,
  NAME_HEIGHT,
  startEdgeId,
  startId,
  stateId,
} from './layout.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

interface Pen {
  readonly position: ChartPosition;
  readonly theme: Theme;
}

export function statechartFigure(
  chart: Chart,
  layout: GraphLayout,
  pen: Pen & { step: number },
): Figure {
  const { position, theme, step } = pen;
  const states = statesIn(chart.root);
  const boxed = hasRootBox(chart) ? states : states.slice(1);
  const labels = [
    ...states.flatMap(({ internal }) => internal),
    ...chart.edges.flatMap((edge) => edge.labels),
  ];
  const taken = labels
    .filter(({ key }) => position.transitions.includes(key))
    .map((label) => label.text);
  const active = position.states.at(-1);
  const regions = new Set(
    states.flatMap((state) => (state.type === 'parallel' ? state.children : [])),
  );

  const start = ({ key }: ChartState): Shape => {
    const { x, y } = layout.boxOf(startId(key));
    const line = arrow(layout.routeOf(startEdgeId(key)).points, {
      head: 'open',
      colour: theme.ink,
    });
    return group([circle({ x: x + 7, y: y + 7 }, 7, { fill: theme.ink }), line]);
  };
  const edges = (): Shape[] =>
    chart.edges.map((edge, index) => {
      const { points, label } = layout.routeOf(edgeId(index));
      const heavy = edge.labels.some(({ key }) => position.transitions.includes(key));
      const line = arrow(points, { head: 'open', colour: heavy ? theme.lit : theme.muted, heavy });
      return group([line, label && drawLabels(edge.labels, label, pen)]);
    });
  return {
    title: `Statechart at step ${withCommas(step)}`,
    description:
      `The states ${listed(states.slice(1).map(({ name }) => name))}. ` +
      `Active: ${listed(position.states)}.${taken.length > 0 ? ` Just taken: ${listed(taken)}.` : ''}`,
    width: layout.width,
    height: layout.height,
    focus: active === undefined ? undefined : around(layout.boxOf(stateId(active)), 90),
    scales: [0.65, 1.3],
    draw: () => ({
      shapes: [
        ...boxed.map((state) =>
          drawState(state, layout.boxOf(stateId(state.key)), regions.has(state), pen),
        ),
        ...states.filter(({ initial }) => initial !== undefined).map(start),
        ...edges(),
      ],
    }),
  };
}

function around({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function drawState(state: ChartState, box: Box, isRegion: boolean, pen: Pen): Shape {
  const { theme, position } = pen;
  const active = position.states.includes(state.key);
  const solid = active && state.children.length === 0;
  const divided = state.internal.length > 0 || state.children.length > 0;
  const stroke = active ? theme.accent : theme.ink;
  const under = box.y + NAME_HEIGHT;
  return group(
    [
      rect(box, {
        rx: 10,
        fill: solid ? theme.accentWash : state.children.length > 0 ? theme.paper : theme.panel,
        stroke,
        'stroke-width': active ? 3.5 : 1.3,
        'stroke-dasharray': isRegion ? '7 4' : undefined,
      }),
      state.type === 'final' && rect(around(box, -4), { rx: 7, fill: 'none', stroke }),
      divided &&
        polyline(
          [
            { x: box.x, y: under },
            { x: box.x + box.width, y: under },
          ],
          { stroke },
        ),
      text({ x: box.x + box.width / 2, y: box.y + 22 }, state.name, {
        fill: stroke,
        'font-size': 17,
        'font-weight': active ? 'bold' : undefined,
        'text-anchor': 'middle',
      }),
      drawLabels(state.internal, { x: box.x + 7, y: under + 3 }, pen),
    ],
    { class: active ? 'state active' : 'state' },
  );
}

function drawLabels(
  labels: readonly TransitionLabel[],
  { x, y }: Point,
  { position, theme }: Pen,
): Shape {
  const lines = labels.map((label, index) => {
    const top = y + index * LABEL_HEIGHT;
    const at = { x: x + 3, y: top + 14 };
    if (!position.transitions.includes(label.key)) return text(at, label.text, { fill: theme.ink });
    const band = {
      x,
      y: top,
      width: textWidth(label.text, LABEL_SIZE) * BOLD + 6,
      height: LABEL_HEIGHT,
    };
    const words = text(at, label.text, { fill: theme.lit, 'font-weight': 'bold' });
    return group([rect(band, { fill: theme.litWash, rx: 3 }), words], { class: 'taken' });
  });
  return group(lines, { 'font-size': LABEL_SIZE });
}
