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
