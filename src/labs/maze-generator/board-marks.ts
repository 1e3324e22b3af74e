import type { Direction } from '../../../machines/kit/square.ts';
import { facesAt, isSide } from '../../../machines/maze-generator/mesh.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import { CELL } from '../../diagrams/drawing/grid.ts';
import type { Extent, Grid } from '../../diagrams/drawing/grid.ts';
import { group, path } from '../../diagrams/drawing/shape.ts';
import type { Shape } from '../../diagrams/drawing/shape.ts';
import { COLOURS } from './colours.ts';

const HALF = CELL / 2;

// Each outline starts from the centre of its square.
export const SIDES: Readonly<Record<Direction, string>> = {
  N: `m-${HALF} -${HALF}h${CELL}`,
  S: `m-${HALF} ${HALF}h${CELL}`,
  E: `m${HALF} -${HALF}v${CELL}`,
  W: `m-${HALF} -${HALF}v${CELL}`,
};
const CEILING = 'm-7 -7h14v14h-14z';
const LOOP = 'm-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0';
const CALL = 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0';

/** The stack as a line back to the start, a ring on each loop, and the quads as seen from above. */
export function marks(grid: Grid, { top, left, bottom, right }: Extent, site: Site): Shape {
  const isOnStack = (r: number, c: number): boolean => site.data.get(r, c) === 'onStack';
  let [trail, loops, ceilings, walls] = ['', '', '', ''];
  for (let r = top; r < bottom; r += 1) {
    for (let c = left; c < right; c += 1) {
      const mark = site.data.get(r, c);
      if (!mark) continue;
      const { x, y } = grid.centreOf([r, c]);
      const centre = `M${x} ${y}`;
      if (mark === 'loop') loops += centre + LOOP;
      if (mark === 'onStack') {
        if (r % 2 === 1 && c % 2 === 1) trail += centre + CALL;
        if (isOnStack(r, c + 1)) trail += `${centre}h${CELL}`;
        if (isOnStack(r + 1, c)) trail += `${centre}v${CELL}`;
      }
      for (const face of facesAt(site.mesh, [r, c])) {
        if (face === 'ceiling') ceilings += centre + CEILING;
        if (isSide(face)) walls += centre + SIDES[face];
      }
    }
  }
  return group([
    path(trail, { stroke: COLOURS.trail, 'stroke-width': 8, 'stroke-linecap': 'round' }),
    path(loops, { stroke: COLOURS.wall, 'stroke-width': 3 }),
    path(ceilings, { stroke: COLOURS.ceiling, 'stroke-width': 2 }),
    path(walls, { stroke: COLOURS.wallQuad, 'stroke-width': 6, 'stroke-linecap': 'square' }),
  ]);
}
