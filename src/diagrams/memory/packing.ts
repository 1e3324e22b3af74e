import type { Box, Point, Size } from '../drawing/shape.ts';
import { GAP, snapped } from './measures.ts';

const collides = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width + GAP &&
  other.x < one.x + one.width + GAP &&
  one.y < other.y + other.height + GAP - 8 &&
  other.y < one.y + one.height + GAP - 8;

export const isFree = (box: Box, taken: readonly Box[]): boolean =>
  !taken.some((other) => collides(box, other));

/** The highest place for a block, and of those the leftmost, that keeps clear of others. */
export function freePlace(size: Size, taken: readonly Box[], width: number): Point {
  const ascending = (all: number[]): number[] =>
    [...new Set([0, ...all])].sort((one, other) => one - other);
  const xs = ascending(taken.map((box) => snapped(box.x + box.width) + GAP + 8));
  const ys = ascending(taken.map((box) => snapped(box.y + box.height) + GAP - 8));
  for (const y of ys)
    for (const x of xs)
      if ((x === 0 || x + size.width <= width) && isFree({ x, y, ...size }, taken)) return { x, y };
  return { x: 0, y: ys.at(-1) ?? 0 };
}
