import { listed, withCommas } from '../../../machines/kit/words.ts';
import { arrow } from '../drawing/arrow.ts';
import type { Figure } from '../drawing/figure.ts';
import { FONT_SIZE } from '../drawing/font.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { circle, group } from '../drawing/shape.ts';
import type { Shape } from '../drawing/shape.ts';
import { drawArrowLabels, drawState } from './draw.ts';
import type { Pen } from './draw.ts';
import { edgeId, hasRootBox, startEdgeId, startId, stateId } from './layout.ts';
import { regionsIn, statesIn } from './model.ts';
import type { Chart, ChartState } from './model.ts';
import { reachOf } from './reach.ts';
import { drawTokens } from './token.ts';
import { isTaken, subjectOf, waysOut } from './ways-out.ts';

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
  const regions = regionsIn(chart.root);
  const subject = subjectOf(chart, position);
  const ways = subject && pen.isLive ? waysOut(chart, subject) : [];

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
      const colour = heavy ? theme.lit : ways.includes(edge) ? theme.accent : theme.muted;
      const line = arrow(points, { head: 'open', colour, heavy });
      return group([line, label && drawArrowLabels(edge.labels, { points, label }, pen)]);
    });
  return {
    title: `Statechart at step ${withCommas(step)}`,
    description:
      `The states ${listed(states.slice(1).map(({ name }) => name))}. ` +
      `Active: ${listed(position.states)}.${taken.length > 0 ? ` Just taken: ${listed(taken)}.` : ''}`,
    width: layout.width,
    height: layout.height,
    focus: subject && reachOf(chart, layout, subject),
    heart: subject && layout.boxOf(stateId(subject.key)),
    scales: [0.8, 1.6],
    smallestText: FONT_SIZE,
    draw: () => ({
      shapes: [
        ...boxed.map((state) =>
          drawState(
            state,
            { box: layout.boxOf(stateId(state.key)), isRegion: regions.includes(state), routes },
            pen,
          ),
        ),
        ...states.filter(({ initial }) => initial !== undefined).map(start),
        ...edges(),
        ...(pen.isLive ? [drawTokens(chart, layout, pen)] : []),
      ],
    }),
  };
}
