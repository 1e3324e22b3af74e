import type { Direction, Square } from '../kit/square.ts';
import { SquareMap } from '../kit/square-map.ts';
import type { Stack } from '../kit/stack.ts';
import { Vector } from '../kit/vector.ts';
import type { Maze } from './classes/maze.ts';

/** What a search knows of a square. A square that it has not reached has no mark. */
export type Mark = 'queued' | 'visited' | 'deadEnd' | 'path';

/** The arguments of one call of `showPosition`. */
export interface Position {
  readonly r: number;
  readonly c: number;
  readonly depth: number;
}

export interface PrintedPosition extends Position {
  /** Why this line is no new visit. */
  readonly remark: 'off the grid' | 'wall' | 'again' | undefined;
}

export interface SearchInput {
  readonly maze: Maze;
  readonly order: readonly Direction[];
}

/** The part of the context that both solvers share. Each field is immutable, and so cheap to keep. */
export interface Search extends SearchInput {
  marks: SquareMap<Mark>;
  endSquare: boolean;
  /** The path as far as it is known, found from the end backwards: the start ends up on top. */
  path: Stack<Square>;
  output: Vector<PrintedPosition>;
  visitedCount: number;
  maxDepth: number;
  /** The square that this step is about. It may be a wall, or off the grid. */
  looking: Square | undefined;
}

export function newSearch({ maze, order }: SearchInput): Search {
  return {
    maze,
    order,
    marks: SquareMap.EMPTY,
    endSquare: false,
    path: null,
    output: Vector.EMPTY,
    visitedCount: 0,
    maxDepth: 0,
    looking: undefined,
  };
}
