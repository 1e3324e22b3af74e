import { isReference } from '../../trace/memory.ts';
import type { Box, Point, Size } from '../drawing/shape.ts';
import { boxAt } from './card.ts';
import type { Block, Card } from './card.ts';
import { isLetters } from './letters.ts';
import { GAP, GRID, snapped } from './measures.ts';

const FAR = 100_000;

const collides = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width + GAP &&
  other.x < one.x + one.width + GAP &&
  one.y < other.y + other.height + GAP - GRID &&
  other.y < one.y + one.height + GAP - GRID;

export const isFree = (box: Box, taken: readonly Box[]): boolean =>
  !taken.some((other) => collides(box, other));

/** Where the first arrow to a block starts: in the block with the key `from`, or else in a frame. */
export interface Anchor extends Point {
  readonly from?: string;
}

/** By the key of each block. */
export function anchorsOf(frames: readonly Card[], blocks: readonly Block[]): Map<string, Anchor> {
  const homes = new Map(
    blocks.flatMap(({ key, cards }) =>
      cards.flatMap(({ ids }) => ids.map((id) => [id, key] as const)),
    ),
  );
  const anchors = new Map<string, Anchor>();
  for (const [id, key] of homes) if (isLetters({ id })) anchors.set(key, { x: 0, y: 0 });
  for (const { key: from, cards } of [{ key: undefined, cards: frames }, ...blocks])
    for (const card of cards)
      for (const slot of card.pieces) {
        const value = slot.kind === 'slot' ? slot.spot.cell.value : undefined;
        const to = isReference(value) ? homes.get(value.ref) : undefined;
        if (to === undefined || to === from || anchors.has(to)) continue;
        anchors.set(to, { from, x: from ? card.x + slot.x + slot.width : 0, y: card.y + slot.y });
      }
  return anchors;
}

/**
 * A place that keeps clear of other blocks. What variables hold goes down the side of the frames
 * while there is room, and anything else as near as it can to the tail of its arrow.
 */
export function freePlace(
  size: Size,
  taken: readonly Box[],
  room: Size,
  anchor: Anchor = { x: 0, y: 0 },
  source?: Point,
): Point {
  const ascending = (all: number[]): number[] =>
    [...new Set([0, ...all])].sort((one, other) => one - other);
  const xs = ascending(taken.map((box) => snapped(box.x + box.width) + GAP + GRID));
  const below = taken.map((box) => snapped(box.y + box.height) + GAP - GRID);
  const ys = ascending([...below, source?.y ?? 0]);
  const tail = { x: anchor.x + (source?.x ?? 0), y: anchor.y + (source?.y ?? 0) };
  const costOf = (x: number, y: number): number => {
    if (y + size.height > room.height) return FAR * (1 + y) + x;
    if (!source && x === 0) return y - FAR;
    // Arrows leave to the right, so one that must turn back is longer than it looks.
    return Math.abs(y + GAP - tail.y) + (x > tail.x ? x - tail.x : 2 * GAP + tail.x - x);
  };
  let best = { x: 0, y: 0 };
  let least = Infinity;
  for (const x of xs.filter((one) => one === 0 || one + size.width <= room.width))
    for (const y of ys) {
      const cost = costOf(x, y);
      if (cost >= least || !isFree(boxAt(x, y, size.width, size.height), taken)) continue;
      best = { x, y };
      least = cost;
    }
  return best;
}
