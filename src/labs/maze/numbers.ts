import { WALL } from '../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';

/** The lab sheet's array: -1 a wall, 0 open, 1 the start, 2 an end. */
export function numbersOf({ grid, start, ends }: MazeLayout): number[][] {
  const numbers = grid.map((row) =>
    Array.from(row, (square): number => (square === WALL ? -1 : 0)),
  );
  numbers[start[0]]?.splice(start[1], 1, 1);
  for (const [r, c] of ends) numbers[r]?.splice(c, 1, 2);
  return numbers;
}

/** What a solver in another language reads: the rows and the columns, and then each square. */
export function mazeText(layout: MazeLayout): string {
  const rows = numbersOf(layout);
  return `${rows.length} ${rows[0]?.length}\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

/** A legal search shows each square at most once from each side, and once more as it comes back. */
export const mostShowsIn = ({ grid }: MazeLayout): number =>
  10 * grid.length * (grid[0]?.length ?? 0) + 1000;
