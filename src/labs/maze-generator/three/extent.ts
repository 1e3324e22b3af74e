import type { Site } from '../../../../machines/maze-generator/site.ts';
import type { Extent } from '../../../diagrams/drawing/grid.ts';

const MOST_SIDE = 41;
/** The part shown moves by this many squares at once, so that it holds still for most steps. */
const STRIDE = 20;

/** All of a small maze, or the part of a large one round the step: a step costs the same on both. */
export function extentShown({ rows, cols, focus, building }: Site): Extent {
  const [r, c] = focus?.square ?? building ?? [0, 0];
  const startFor = (middle: number, side: number): number =>
    Math.max(0, Math.min(side - MOST_SIDE, (Math.round(middle / STRIDE) - 1) * STRIDE));
  const [top, left] = [startFor(r, rows), startFor(c, cols)];
  return {
    top,
    left,
    bottom: Math.min(rows, top + MOST_SIDE),
    right: Math.min(cols, left + MOST_SIDE),
  };
}
