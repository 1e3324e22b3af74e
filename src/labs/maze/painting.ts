import { InputError } from '../../../machines/kit/input-error.ts';
import { sameSquare } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { FLOOR, WALL } from '../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';

export type Brush = 'wall' | 'floor' | 'start' | 'end';

export const SIGNS: Readonly<Record<Brush, string>> = { wall: '', floor: '', start: '▶', end: '★' };

export function brushAt({ grid, start, ends }: MazeLayout, square: Square): Brush {
  if (ends.some((end) => sameSquare(end, square))) return 'end';
  return sameSquare(start, square)
    ? 'start'
    : grid[square[0]]?.[square[1]] === WALL
      ? 'wall'
      : 'floor';
}

export function painted(layout: MazeLayout, square: Square, brush: Brush): MazeLayout {
  const [row, col] = square;
  const there = brushAt(layout, square);
  if (there === brush) return layout;
  if (there === 'start' || there === 'end')
    throw new InputError(`this square is the ${there}`, `move the ${there} first`);
  const grid = layout.grid.map((line, at) =>
    at === row
      ? `${line.slice(0, col)}${brush === 'wall' ? WALL : FLOOR}${line.slice(col + 1)}`
      : line,
  );
  return {
    grid,
    start: brush === 'start' ? square : layout.start,
    ends: brush === 'end' ? [square] : layout.ends,
  };
}

/** The squares that a pointer crossed on its way to one, however fast it went. */
export function lineOf([row, col]: Square, to: Square): Square[] {
  const [down, across] = [to[0] - row, to[1] - col];
  const length = Math.max(1, Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => [
    row + Math.round((down * (index + 1)) / length),
    col + Math.round((across * (index + 1)) / length),
  ]);
}
