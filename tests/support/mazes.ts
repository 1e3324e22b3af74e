import fc from 'fast-check';
import { seeded, shuffled } from '../../machines/kit/random.ts';

const walled = (side: number) => Array.from({ length: side }, () => Array<string>(side).fill('#'));

function drawn(grid: string[][], [row, col]: number[]) {
  grid[1][1] = 'S';
  grid[row][col] = 'E';
  return grid.map((squares) => squares.join('')).join('\n');
}

/** One corridor that winds through every other row. */
export function corridorMaze(side: number) {
  const grid = walled(side);
  for (let row = 1; row < side - 1; row += 2) {
    grid[row].fill('.', 1, side - 1);
    if (row < side - 2) grid[row + 1][row % 4 === 1 ? side - 2 : 1] = '.';
  }
  return drawn(grid, [side - 2, (side - 2) % 4 === 1 ? side - 2 : 1]);
}

export function openMaze(side: number) {
  const grid = walled(side);
  for (let row = 1; row < side - 1; row += 1) grid[row].fill('.', 1, side - 1);
  return drawn(grid, [side - 2, side - 2]);
}

/** A maze with no loops, whose end is walled in, so that a search visits all of it. */
export function perfectMaze(side: number) {
  const grid = walled(side);
  const dice = { random: seeded(side) };
  const ways = [
    [0, 2],
    [2, 0],
    [0, -2],
    [-2, 0],
  ];
  for (const stack = [[1, 1]]; stack.length > 0;) {
    const [row, col] = stack.at(-1)!;
    grid[row][col] = '.';
    const way = shuffled(dice, ways).find(
      ([down, across]) => grid[row + down]?.[col + across] === '#',
    );
    if (way) {
      grid[row + way[0] / 2][col + way[1] / 2] = '.';
      stack.push([row + way[0], col + way[1]]);
    } else stack.pop();
  }
  return drawn(grid, [side - 1, side - 1]);
}

/** Small grids with walls anywhere, open borders included. */
export const anyMaze = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
  .chain(([rows, cols]) =>
    fc
      .tuple(
        fc.array(fc.constantFrom('.', '.', '#'), {
          minLength: rows * cols,
          maxLength: rows * cols,
        }),
        fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: 2 }),
      )
      .map(([squares, [start, end]]) => {
        const text = squares.with(start, 'S').with(end, 'E').join('');
        return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
      }),
  );
