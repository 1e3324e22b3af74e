import { around } from '../drawing/boxes.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import type { Box } from '../drawing/shape.ts';
import { edgeId, stateId } from './layout.ts';
import { NAME_HEIGHT } from './measures.ts';
import type { Chart, ChartState } from './model.ts';
import { isWithin } from './ways-out.ts';

/** The box round a state, the labels of its ways out and the names of their targets. */
export function reachOf(chart: Chart, layout: GraphLayout, { key }: ChartState): Box {
  const ways = chart.edges.flatMap(({ from, to }, index) => {
    if (!isWithin(key, from)) return [];
    const target = { ...layout.boxOf(stateId(to)), height: NAME_HEIGHT };
    return [target, layout.routeOf(edgeId(index)).label ?? target];
  });
  return around([layout.boxOf(stateId(key)), ...ways], 8);
}
