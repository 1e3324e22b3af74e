import type { Direction } from '../../../../machines/dungeon/directions.ts';
import { roomOf } from '../../../../machines/dungeon/world.ts';
import type { World } from '../../../../machines/dungeon/world.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import type { Box } from '../../../diagrams/drawing/shape.ts';

const ROOM = { width: 104, height: 68 };
const GAP = { x: 28, y: 26 };
const MARGIN = 12;
/** From one room to the next. */
export const PITCH = { x: ROOM.width + GAP.x, y: ROOM.height + GAP.y };

/** A flat map has no up or down, so stairs lead off at a slant. */
const OFFSETS: Readonly<Record<Direction, Square>> = {
  north: [-1, 0],
  south: [1, 0],
  east: [0, 1],
  west: [0, -1],
  northeast: [-1, 1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [1, -1],
  up: [-1, 1],
  down: [1, -1],
};

export interface MapLayout {
  readonly width: number;
  readonly height: number;
  /** By room id. A room that no exit leads to has no box. */
  readonly boxes: ReadonlyMap<number, Box>;
}

/** Places the whole world at once, outwards from the start, so that rooms hold still as it fills in. */
export function layOutMap(world: World): MapLayout {
  const squares = new Map<number, Square>([[world.start, [0, 0]]]);
  const taken = new Set(['0,0']);
  // A Map's loop also visits what is added meanwhile, which makes this a breadth-first search.
  for (const [id, [row, col]] of squares) {
    for (const { direction, to } of roomOf(world, id).passages) {
      if (squares.has(to)) continue;
      const [down, across] = OFFSETS[direction];
      const square = freeSquareNear([row + down, col + across], taken);
      squares.set(to, square);
      taken.add(square.join());
    }
  }
  const least = (axis: 0 | 1): number => Math.min(...[...squares.values()].map((one) => one[axis]));
  const [top, left] = [least(0), least(1)];
  const boxes = new Map(
    [...squares].map(([id, [row, col]]): [number, Box] => {
      const x = MARGIN + (col - left) * (ROOM.width + GAP.x);
      return [id, { x, y: MARGIN + (row - top) * (ROOM.height + GAP.y), ...ROOM }];
    }),
  );
  return {
    width: Math.max(...[...boxes.values()].map(({ x }) => x)) + ROOM.width + MARGIN,
    height: Math.max(...[...boxes.values()].map(({ y }) => y)) + ROOM.height + MARGIN,
    boxes,
  };
}

/** Worlds need not be flat, so two rooms may claim one square. The later takes the nearest free. */
function freeSquareNear([row, col]: Square, taken: ReadonlySet<string>): Square {
  for (let distance = 0; ; distance += 1) {
    for (let down = -distance; down <= distance; down += 1) {
      const across = distance - Math.abs(down);
      const free = [col + across, col - across].find((one) => !taken.has(`${row + down},${one}`));
      if (free !== undefined) return [row + down, free];
    }
  }
}
