import type { GraphLayout } from '../drawing/graph-layout.ts';
import { circle, group, keyed } from '../drawing/shape.ts';
import type { Shape } from '../drawing/shape.ts';
import type { Pen } from './draw.ts';
import { stateId } from './layout.ts';
import { NAME_HEIGHT } from './measures.ts';
import { regionsIn } from './model.ts';
import type { Chart } from './model.ts';
import { activeLeaves, isWithin } from './ways-out.ts';

/** A token on each active state. It is named after its region, within which it moves. */
export function drawTokens(chart: Chart, layout: GraphLayout, { position, theme }: Pen): Shape {
  const regions = regionsIn(chart.root);
  const style = { fill: theme.lit, stroke: theme.paper, 'stroke-width': 2, class: 'token' };
  return group(
    activeLeaves(chart, position).map(({ key }) => {
      const region = regions.findLast((one) => isWithin(key, one.key));
      const { x, y } = layout.boxOf(stateId(key));
      return keyed(`token ${region?.key ?? ''}`, circle({ x, y: y + NAME_HEIGHT / 2 }, 8, style));
    }),
  );
}
