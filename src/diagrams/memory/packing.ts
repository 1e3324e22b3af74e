import type { Box, Point, Size } from '../drawing/shape.ts';
import { GAP, GRID, snapped } from './measures.ts';

const collides = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width + GAP &&
  other.x < one.x + one.width + GAP &&
  one.y < other.y + other.height + GAP - GRID &&
  other.y < one.y + one.height + GAP - GRID;

export const isFree = (box: Box, taken: readonly Box[]): boolean =>
  !taken.some((other) => collides(box, other));

/**
 * A place that keeps clear of other blocks. What variables hold goes down the side of the frames
 * while there is room, for short arrows, and what objects hold goes across.
 */
export function freePlace(size: Size, taken: readonly Box[], room: Size, isHeld: boolean): Point {
  const ascending = (all: number[]): number[] =>
    [...new Set([0, ...all])].sort((one, other) => one - other);
  const xs = ascending(taken.map((box) => snapped(box.x + box.width) + GAP + GRID));
  const ys = ascending(taken.map((box) => snapped(box.y + box.height) + GAP - GRID));
  const isGood = ({ x, y }: Point): boolean =>
    (x === 0 || x + size.width <= room.width) && isFree({ x, y, ...size }, taken);
  const beside = isHeld
    ? ys.filter((y) => y + size.height <= room.height).map((y) => ({ x: 0, y }))
    : [];
  return (
    [...beside, ...ys.flatMap((y) => xs.map((x) => ({ x, y })))].find(isGood) ?? {
      x: 0,
      y: ys.at(-1) ?? 0,
    }
  );
}
