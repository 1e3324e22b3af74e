import { sameSquare } from '../../../machines/kit/square.ts';
import { summary } from '../../../machines/maze/result.ts';
import type { Mark, Search } from '../../../machines/maze/search.ts';

const MARKS: Readonly<Record<Mark, string>> = {
  path: '*',
  deadEnd: 'x',
  visited: 'o',
  queued: '?',
};
/** A larger maze would flood a terminal. */
const MOST_PRINTED = 80;

/** The board in characters, as scenarios draw it and as `run` prints it. */
export function drawnMaze({ maze, marks }: Search, withMarks = true): string[] {
  const signAt = (row: number, col: number): string => {
    if (maze.isWall(row, col)) return '#';
    if (sameSquare(maze.start, [row, col])) return 'S';
    if (maze.isEnd(row, col)) return 'E';
    const mark = withMarks ? marks.get(row, col) : undefined;
    return mark ? MARKS[mark] : '.';
  };
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => signAt(row, col)).join(''),
  );
}

export function mazeSummary(search: Search): string {
  const fits = Math.max(search.maze.rows, search.maze.cols) <= MOST_PRINTED;
  return [...(fits ? drawnMaze(search) : []), summary(search)].join('\n');
}
