import { lab } from '../../src/labs/maze-generator/lab.ts';
import { lastMoment } from '../../src/timeline/run.ts';
import { opened } from './runs.ts';

/** A whole run of the generator. */
export function generated({ rows = 11, cols = 13, loops = 0, seed = 1, bug = '' } = {}) {
  const options = { rows: `${rows}`, cols: `${cols}`, loops: `${loops}`, bug };
  const { run, timeline } = opened(lab, '', options, { seed });
  const last = lastMoment(timeline);
  const grid: number[][] = lab.result(last.context).grid;
  const file = (id: string, extension: string, moment = last) =>
    lab.files.find((one) => one.id === id).make(moment, extension);
  return { run, timeline, last, grid, file };
}

export function openSquares(grid: number[][]) {
  return grid.flatMap((row, r) => row.flatMap((value, c) => (value === 0 ? [[r, c]] : [])));
}

/** Union-find over the paths: a link between squares that are joined already closes a cycle. */
export function regionsAndCycles(grid: number[][]) {
  const parents = new Map<string, string>();
  const root = (key: string): string => (parents.has(key) ? root(parents.get(key)) : key);
  const squares = openSquares(grid);
  let cycles = 0;
  for (const [r, c] of squares) {
    for (const [row, col] of [
      [r + 1, c],
      [r, c + 1],
    ]) {
      if (grid[row][col] !== 0) continue;
      const [one, other] = [root(`${r},${c}`), root(`${row},${col}`)];
      if (one === other) cycles += 1;
      else parents.set(other, one);
    }
  }
  return { regions: squares.length - parents.size, cycles };
}
