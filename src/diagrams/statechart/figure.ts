import { listed, withCommas } from '../../../machines/kit/words.ts';
import type { ChartPosition } from '../../timeline/step-source.ts';
import { arrow } from '../drawing/arrow.ts';
import type { Figure } from '../drawing/figure.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { circle, group } from '../drawing/shape.ts';
import type { Box, Shape } from '../drawing/shape.ts';
import { drawArrowLabels, drawState } from './draw.ts';
import type { Pen } from './draw.ts';
import { edgeId, hasRootBox, startEdgeId, startId, stateId } from './layout.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

const FOCUS_MARGIN = 60;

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
  const routes = chart.edges.map((_, index) => layout.routeOf(edgeId(index)).points);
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
      const heavy = isTaken(edge.labels, position);
      const line = arrow(points, { head: 'open', colour: heavy ? theme.lit : theme.muted, heavy });
      return group([line, label && drawArrowLabels(edge.labels, { points, label }, pen)]);
    });
  return {
    title: `Statechart at step ${withCommas(step)}`,
    description:
      `The states ${listed(states.slice(1).map(({ name }) => name))}. ` +
      `Active: ${listed(position.states)}.${taken.length > 0 ? ` Just taken: ${listed(taken)}.` : ''}`,
    width: layout.width,
    height: layout.height,
    focus: focusOf(chart, layout, position),
    scales: [0.8, 1.3],
    draw: () => ({
      shapes: [
        ...boxed.map((state) =>
          drawState(
            state,
            { box: layout.boxOf(stateId(state.key)), isRegion: regions.has(state), routes },
            pen,
          ),
        ),
        ...states.filter(({ initial }) => initial !== undefined).map(start),
        ...edges(),
      ],
    }),
  };
}

/** The transitions just taken with their targets, or else the innermost active state. */
function focusOf(chart: Chart, layout: GraphLayout, position: ChartPosition): Box | undefined {
  const innermost = (within: string): string[] =>
    position.states.filter((key) => `${key}.`.startsWith(within && `${within}.`)).slice(-1);
  const taken = [...chart.edges.entries()].filter(([, { labels }]) => isTaken(labels, position));
  const targets = taken.flatMap(([, { to }]) => innermost(to));
  const boxes = [
    ...(targets.length > 0 ? targets : innermost('')).map((key) => layout.boxOf(stateId(key))),
    ...taken.flatMap(([index]) => layout.routeOf(edgeId(index)).label ?? []),
  ];
  if (boxes.length === 0) return undefined;
  const x = Math.min(...boxes.map((box) => box.x)) - FOCUS_MARGIN;
  const y = Math.min(...boxes.map((box) => box.y)) - FOCUS_MARGIN;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + FOCUS_MARGIN;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + FOCUS_MARGIN;
  return { x, y, width: right - x, height: bottom - y };
}

function isTaken(labels: readonly TransitionLabel[], { transitions }: ChartPosition): boolean {
  return labels.some(({ key }) => transitions.includes(key));
}
