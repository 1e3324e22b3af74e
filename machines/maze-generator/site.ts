import { seeded } from '../kit/random.ts';
import type { Dice } from '../kit/random.ts';
import type { Direction, Square } from '../kit/square.ts';
import { SquareMap } from '../kit/square-map.ts';
import type { Stack } from '../kit/stack.ts';
import { Vector } from '../kit/vector.ts';
import { EMPTY_MESH } from './mesh.ts';
import type { Face, Mesh } from './mesh.ts';
import type { Plan } from './plan.ts';

/** Why a square is a path. A square with no mark is a wall. */
export type Mark = 'onStack' | 'finished' | 'loop';

/** The arguments of one call of `dig`. */
export interface Position {
  readonly r: number;
  readonly c: number;
  readonly depth: number;
}

/** An open call of `dig`: its own order of directions, and how many of them it has tried. */
export interface Frame extends Position {
  readonly order: readonly Direction[];
  readonly tried: number;
}

/** What a step is about: a square, and the square it was seen from or the quad it has just got. */
export interface Focus {
  readonly square: Square;
  readonly from?: Square;
  readonly face?: Face;
}

/** The machine's context. Each field is immutable, and so cheap to keep. */
export interface Site extends Plan, Dice {
  data: SquareMap<Mark>;
  stack: Stack<Frame>;
  /** Every call of `dig` so far. */
  dug: Vector<Position>;
  /** The inner walls as a deck of cards: how many are dealt, and those that a deal has moved. */
  deck: { readonly dealt: number; readonly moved: Vector<number> };
  loopsMade: number;
  /** The open square that is getting its quads, or got them last. */
  building: Square | undefined;
  mesh: Mesh;
  tag: string | undefined;
  focus: Focus | undefined;
}

export function newSite({ seed, ...plan }: Plan & { readonly seed: number }): Site {
  return {
    ...plan,
    random: seeded(seed),
    data: SquareMap.EMPTY,
    stack: null,
    dug: Vector.EMPTY,
    deck: { dealt: 0, moved: Vector.EMPTY },
    loopsMade: 0,
    building: undefined,
    mesh: EMPTY_MESH,
    tag: undefined,
    focus: undefined,
  };
}

export function wallAt({ data }: Site, r: number, c: number): boolean {
  return data.get(r, c) === undefined;
}
