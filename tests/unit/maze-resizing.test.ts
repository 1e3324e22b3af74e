import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lab } from '../../src/labs/maze/lab.ts';
import { emptyMaze, resized } from '../../src/labs/maze/resizing.ts';

const side = fc.integer({ min: 4, max: 14 });

test('an empty room stays an empty room at any size', () => {
  fc.assert(
    fc.property(side, side, side, side, (rows, cols, toRows, toCols) => {
      expect(resized(emptyMaze(rows, cols), toRows, toCols)).toEqual(emptyMaze(toRows, toCols));
    }),
    { seed: 16 },
  );
});

test('every example at any size is a maze, with its start and end apart', () => {
  const layouts = lab.examples.map(({ text, options }) => lab.read(text, options ?? {}).input);
  fc.assert(
    fc.property(fc.constantFrom(...layouts), side, side, (layout, rows, cols) => {
      const { grid, start, ends } = lab.parseInput(resized(layout, rows, cols));
      expect(grid.map((row) => row.length)).toEqual(Array(rows).fill(cols));
      expect(ends).not.toContainEqual(start);
      for (const [row, col] of [start, ...ends]) expect(grid[row]![col]).toBe('.');
    }),
    { seed: 16 },
  );
});
