import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';
import { nextInt, seeded, shuffled } from '../../machines/kit/random.ts';
import { parsePlan } from '../../machines/maze-generator/plan.ts';
import { lab as mazeLab } from '../../src/labs/maze/lab.ts';
import { outcomeOf } from '../../src/timeline/run.ts';
import { generated, openSquares, regionsAndCycles } from '../support/generated-mazes.ts';
import { opened } from '../support/runs.ts';

const MOVES = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };
const anySide = fc.integer({ min: 1, max: 9 }).map((half) => 2 * half + 1);
const anyPlan = fc.record({ rows: anySide, cols: anySide, seed: fc.integer() });
const anyLoopedPlan = anyPlan.chain((plan) =>
  fc.nat(((plan.rows - 3) * (plan.cols - 3)) / 4).map((loops) => ({ ...plan, loops })),
);

function plainDigger({ rows, cols, seed }) {
  const dice = { random: seeded(seed) };
  const grid = Array.from({ length: rows }, () => Array(cols).fill(1));
  const dig = (r: number, c: number) => {
    grid[r][c] = 0;
    for (const [down, across] of shuffled(dice, Object.values(MOVES))) {
      if (grid[r + 2 * down]?.[c + 2 * across] !== 1) continue;
      grid[r + down][c + across] = 0;
      dig(r + 2 * down, c + 2 * across);
    }
  };
  dig(1 + 2 * nextInt(dice, (rows - 1) / 2), 1 + 2 * nextInt(dice, (cols - 1) / 2));
  return grid;
}

test('every maze is connected, has no cycle, and fills an unbroken border', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { grid } = generated(plan);
      expect(regionsAndCycles(grid)).toEqual({ regions: 1, cycles: 0 });
      const squares = openSquares(grid);
      const odd = squares.filter(([r, c]) => r % 2 === 1 && c % 2 === 1);
      expect(odd).toHaveLength(((plan.rows - 1) * (plan.cols - 1)) / 4);
      const onBorder = ([r, c]) => r % (plan.rows - 1) === 0 || c % (plan.cols - 1) === 0;
      expect(squares.filter(onBorder)).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the machine digs what a plain recursive function digs', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      expect(generated(plan).grid).toEqual(plainDigger(plan));
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('each extra wall adds one cycle to the same maze, and no post is removed', () => {
  fc.assert(
    fc.property(anyLoopedPlan, (plan) => {
      const { grid } = generated(plan);
      expect(regionsAndCycles(grid)).toEqual({ regions: 1, cycles: plan.loops });
      const perfect = plainDigger(plan);
      const extra = openSquares(grid).filter(([r, c]) => perfect[r][c] === 1);
      expect(extra.map(([r, c]) => (r + c) % 2)).toEqual(Array(plan.loops).fill(1));
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('the maze lab reads a saved maze the right way round, and solves it', async () => {
  await fc.assert(
    fc.asyncProperty(anyLoopedPlan, fc.constantFrom('txt', 'csv'), async (plan, extension) => {
      const { grid, file } = generated(plan);
      const { timeline } = opened(mazeLab, await file('maze', extension));
      const { rows, cols, start, path } = outcomeOf(mazeLab, timeline).result;
      expect([rows, cols, start]).toEqual([plan.rows, plan.cols, [1, 1]]);
      expect(path.at(-1)).toEqual([rows - 2, cols - 2]);
      expect(path.filter(([r, c]) => grid[r][c] === 1)).toEqual([]);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('any three texts are a plan that can be dug, or a clear error', () => {
  const anyText = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: -3, max: 21 }).map(String) },
    fc.string({ unit: fc.constantFrom(...'0137 ,._-+ex'), maxLength: 6 }),
    fc.string({ unit: 'grapheme' }),
  );
  let accepted = 0;
  fc.assert(
    fc.property(anyText, anyText, anyText, (...texts) => {
      let plan;
      try {
        plan = parsePlan(...texts);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      accepted += 1;
      expect([plan.rows % 2, plan.cols % 2]).toEqual([1, 1]);
      expect(plan.loops).toBeLessThanOrEqual(((plan.rows - 3) * (plan.cols - 3)) / 4);
    }),
    { seed: 5, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(20);
});
