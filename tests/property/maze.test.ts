import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';
import { lab } from '../../src/labs/maze/lab.ts';
import { readMaze } from '../../src/labs/maze/read/read-maze.ts';
import { outcomeOf } from '../../src/timeline/run.ts';
import { anyMaze } from '../support/mazes.ts';
import { opened } from '../support/runs.ts';

const MOVES = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };
const anyOrder = fc.shuffledSubarray([...'NSEW'], { minLength: 4 });

function startOf(rows: string[]) {
  const row = rows.findIndex((text) => text.includes('S'));
  return [row, rows[row].indexOf('S')];
}

function plainSolver(rows: string[], order: string[]) {
  const visited = new Set<string>();
  const path: number[][] = [];
  let maxDepth = 0;
  const solve = (r: number, c: number, depth: number): boolean => {
    if ((rows[r]?.[c] ?? '#') === '#' || visited.has(`${r},${c}`)) return false;
    visited.add(`${r},${c}`);
    maxDepth = Math.max(maxDepth, depth);
    const found =
      rows[r][c] === 'E' ||
      order.some((way) => solve(r + MOVES[way][0], c + MOVES[way][1], depth + 1));
    if (found) path.unshift([r, c]);
    return found;
  };
  const start = startOf(rows);
  const solved = solve(start[0], start[1], 0);
  return {
    rows: rows.length,
    cols: rows[0].length,
    start,
    solved,
    path,
    visited: visited.size,
    maxDepth,
  };
}

function shortestDistance(rows: string[]) {
  const distances = new Map([[startOf(rows).join(), 0]]);
  for (const [square, distance] of distances) {
    const [r, c] = square.split(',').map(Number);
    if (rows[r][c] === 'E') return distance;
    for (const [down, across] of Object.values(MOVES)) {
      const next = `${r + down},${c + across}`;
      if ((rows[r + down]?.[c + across] ?? '#') !== '#' && !distances.has(next))
        distances.set(next, distance + 1);
    }
  }
  return -1;
}

const resultOf = (rows: string[], options) =>
  outcomeOf(lab, opened(lab, rows.join('\n'), options).timeline).result;

test('the machine agrees with a plain recursive solver', () => {
  fc.assert(
    fc.property(anyMaze, anyOrder, (rows, order) => {
      expect(resultOf(rows, { order: order.join('') })).toEqual(plainSolver(rows, order));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['bfs', 'astar'])('%s finds a shortest path', (algorithm) => {
  fc.assert(
    fc.property(anyMaze, anyOrder, (rows, order) => {
      const { path } = resultOf(rows, { algorithm, order: order.join('') });
      expect(path.length - 1).toBe(shortestDistance(rows));
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('any text is a maze or a clear error', () => {
  const piece = fc.constantFrom(
    ...'#. SE01,;\n\n[]{}"+-|o2\t',
    '-1',
    '+---+',
    'type octile\n',
    'map\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      try {
        const { layout } = readMaze(pieces.join(''));
        expect(lab.parseInput(layout)).toEqual(layout);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 3, numRuns: 2000 },
  );
});
