import { neighbour } from '../../../machines/kit/square.ts';
import { isSide } from '../../../machines/maze-generator/mesh.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import { CELL } from '../../diagrams/drawing/grid.ts';
import type { Grid } from '../../diagrams/drawing/grid.ts';
import { circle, group, path, polygon, rect } from '../../diagrams/drawing/shape.ts';
import type { MaybeShape, Point, Shape } from '../../diagrams/drawing/shape.ts';
import { SIDES } from './board-marks.ts';
import { COLOURS } from './colours.ts';

const OUTLINED = { fill: COLOURS.pointer, stroke: COLOURS.wall, 'stroke-width': 2 };

/** A frame on the square that the step is about, with the way there or the new quad's normal. */
export function pointer(grid: Grid, { focus }: Site, detailed: boolean): MaybeShape {
  if (!focus) return false;
  const { square, from, face } = focus;
  const centre = grid.centreOf(square);
  const line = { fill: 'none', stroke: COLOURS.pointer };
  if (!detailed) return circle(centre, 2.5 * CELL, { ...line, 'stroke-width': CELL / 2 });
  if (face && isSide(face)) {
    const edge = `M${centre.x} ${centre.y}${SIDES[face]}`;
    return group([
      path(edge, { stroke: COLOURS.wall, 'stroke-width': 13, 'stroke-linecap': 'square' }),
      path(edge, { ...line, 'stroke-width': 9, 'stroke-linecap': 'square' }),
      thickArrow(
        grid.centreOf(neighbour(square, face, 0.45)),
        grid.centreOf(neighbour(square, face, -0.35)),
      ),
    ]);
  }
  const frame = grid.boxOf(square, -5);
  return group([
    rect(frame, { fill: 'none', stroke: COLOURS.wall, 'stroke-width': 9, rx: 4 }),
    rect(frame, { ...line, 'stroke-width': 5, rx: 4 }),
    from &&
      thickArrow(
        between(grid.centreOf(from), centre, 0.15),
        between(grid.centreOf(from), centre, 0.75),
      ),
  ]);
}

function between(start: Point, end: Point, part: number): Point {
  return { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
}

/** An arrow with a dark edge, which shows on black, orange and white alike. */
function thickArrow(tail: Point, tip: Point): Shape {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const at = (along: number, aside: number): Point => {
    const { x, y } = between(tail, tip, along / length);
    return {
      x: x - ((tip.y - tail.y) / length) * aside,
      y: y + ((tip.x - tail.x) / length) * aside,
    };
  };
  const neck = length - 17;
  const side = (sign: number): Point[] => [
    at(0, 4 * sign),
    at(neck, 4 * sign),
    at(neck, 12 * sign),
  ];
  return polygon([...side(1), tip, ...side(-1).reverse()], OUTLINED);
}
