import { sameSquare } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { FLOOR, WALL } from '../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';

/** Room for a wall all round, a start and an end. */
export const LEAST_SIDE = 4;

/** A room with a wall round it, and the start and the end in far corners. */
export function emptyMaze(rows: number, cols: number): MazeLayout {
  const [edge, inside] = [WALL.repeat(cols), WALL + FLOOR.repeat(cols - 2) + WALL];
  return {
    grid: [edge, ...Array.from({ length: rows - 2 }, () => inside), edge],
    start: [1, 1],
    ends: [[rows - 2, cols - 2]],
  };
}

/** Rows and columns come and go just inside the bottom and right edges, so a closed wall stays closed. */
export function resized({ grid, start, ends }: MazeLayout, rows: number, cols: number): MazeLayout {
  const [oldRows, oldCols] = [grid.length, grid[0]?.length ?? 0];
  const isWalled = (squares: string): boolean => !squares.includes(FLOOR);
  const sideOf = (col: number): string =>
    isWalled(grid.map((line) => line.at(col)).join('')) ? WALL : FLOOR;
  const widened = grid.map((line, row) => {
    const filler = (row === 0 || row === oldRows - 1) && isWalled(line) ? WALL : FLOOR;
    return line.slice(0, Math.min(cols, oldCols) - 1).padEnd(cols - 1, filler) + line.slice(-1);
  });
  const added = sideOf(0) + FLOOR.repeat(cols - 2) + sideOf(-1);
  const lines = Array.from({ length: rows }, (_, row) =>
    row === rows - 1 ? widened.at(-1) : row < oldRows - 1 ? widened[row] : added,
  ) as string[];

  // A start or an end at the far edge, or just inside it, moves with the edge.
  const along = (at: number, was: number, is: number): number =>
    at >= was - 2 && at > 1 ? at + is - was : Math.min(at, is - 2);
  const moved = ([row, col]: Square): Square => [
    along(row, oldRows, rows),
    along(col, oldCols, cols),
  ];
  const first = moved(start);
  const apart = ends.map(moved).filter((end) => !sameSquare(end, first));
  // Both may have been pushed into one corner.
  const last: Square[] = apart.length > 0 ? apart : [[first[0] === 1 ? 2 : 1, first[1]]];
  for (const [row, col] of [first, ...last]) {
    const line = lines[row] ?? '';
    lines[row] = line.slice(0, col) + FLOOR + line.slice(col + 1);
  }
  return { grid: lines, start: first, ends: last };
}
