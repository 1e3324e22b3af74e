import type { Square } from '../kit/square.ts';
import { fromTop } from '../kit/stack.ts';
import { counted } from '../kit/words.ts';
import type { Search } from './search.ts';

export interface MazeResult {
  readonly rows: number;
  readonly cols: number;
  readonly start: Square;
  readonly solved: boolean;
  /** From the start to the end, both included; empty if there is none. */
  readonly path: readonly Square[];
  /** How many distinct open squares the search entered. */
  readonly visited: number;
  /** The greatest depth of a square that it entered. */
  readonly maxDepth: number;
}

/** The path is found from the end backwards, so it is whole once it holds the start. */
export function isSolved({ marks, maze }: Search): boolean {
  return marks.get(...maze.start) === 'path';
}

export function resultOf(search: Search): MazeResult {
  const { rows, cols, start } = search.maze;
  const solved = isSolved(search);
  const path = solved ? [...fromTop(search.path)] : [];
  return {
    rows,
    cols,
    start,
    solved,
    path,
    visited: search.visitedCount,
    maxDepth: search.maxDepth,
  };
}

export function summary(search: Search): string {
  const { solved, path, visited } = resultOf(search);
  const squares = counted(visited, 'square');
  if (!solved) return `No path: the search visited ${squares}, and none is the end.`;
  return `Solved: a path of ${counted(path.length - 1, 'move')}, after visiting ${squares}.`;
}
