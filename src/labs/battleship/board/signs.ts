import type { Mark } from '../../../../machines/battleship/drawing.ts';
import { circle, group, path, rect } from '../../../diagrams/drawing/shape.ts';
import type { Attributes, Box, MaybeShape, Point, Shape } from '../../../diagrams/drawing/shape.ts';

/** The sea's colours, the same in both themes. */
export const SEA = {
  unknown: '#eaf5fc',
  water: '#8fc3e8',
  deep: '#12456e',
  hull: '#39444d',
  fire: '#cf2418',
  ink: '#17211d',
};
/** From cold to hot. Each is darker than the last, so the order survives a greyscale print. */
export const HEAT = ['#fffbe3', '#fff2b8', '#ffe48c', '#ffd166', '#fdb849', '#f99c38', '#f47f30'];

const BURST = 'm0 -16l4 9l9 -4l-4 9l8 4l-9 3l3 10l-9 -5l-5 7l-2 -9l-10 1l6 -8l-7 -7l10 0z';
const WAVE = 'm-9 1q4.500 -6 9 0t9 0';
const CROSS = 'm-7 -7l14 14m0 -14l-14 14';

/** A shape for each kind of square, so that colour is never the only signal. */
export function sign(mark: Mark, at: Point): MaybeShape {
  const from = `M${at.x} ${at.y}`;
  const line = { 'stroke-linecap': 'round' };
  switch (mark) {
    case 'miss':
      return circle(at, 8, { fill: '#ffffff', stroke: SEA.deep, 'stroke-width': 3 });
    case 'ruledOut':
      return path(from + WAVE, { ...line, stroke: SEA.deep, 'stroke-width': 2 });
    case 'hit':
      return path(from + BURST, { fill: SEA.fire, stroke: '#ffffff', 'stroke-width': 1.5 });
    case 'sunk':
      return path(from + CROSS, { ...line, stroke: '#ffffff', 'stroke-width': 3.5 });
    case 'unknown':
      return false;
  }
}

/** A ship seen from above: a rounded stern and a pointed bow. */
export function hull({ x, y, width, height }: Box, attributes: Attributes): Shape {
  const [length, beam] = [Math.max(width, height), Math.min(width, height)];
  const [half, bow] = [beam / 2, beam * 0.8];
  const side = length - half - bow;
  const point = `q${bow * 0.7} 0 ${bow} ${half}q${-bow * 0.3} ${half} ${-bow} ${half}`;
  const outline = `M${half} 0h${side}${point}h${-side}a${half} ${half} 0 0 1 0 ${-beam}z`;
  const transform =
    width > height ? `translate(${x} ${y})` : `translate(${x + beam} ${y}) rotate(90)`;
  return path(outline, { transform, ...attributes });
}

export function crosshair(at: Point): Shape {
  const ticks = `M${at.x} ${at.y}m0 -30v14m0 32v14m-30 -30h14m32 0h14`;
  const drawn = (stroke: string, width: number): Shape =>
    group([circle(at, 21, { fill: 'none' }), path(ticks, {})], { stroke, 'stroke-width': width });
  return group([drawn('#ffffff', 8), drawn(SEA.ink, 4)]);
}

export function frame(box: Box): Shape {
  return rect(box, { fill: 'none', stroke: SEA.ink, 'stroke-width': 4, rx: 5 });
}
