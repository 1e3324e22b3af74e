import { drawnGrid, gridOf } from '../../../../machines/maze-generator/result.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';

/** The maze for the maze lab, with `S` on the first open square and `E` on the last. */
export function mazeText(site: Site): string {
  const text = `${drawnGrid(site).join('\n')}\n`;
  const [first, last] = [text.indexOf('.'), text.lastIndexOf('.')];
  // One square cannot hold both letters. Left unmarked, it is both the start and the end.
  if (first === last) return text.replace('.', ' ');
  return `${text.slice(0, first)}S${text.slice(first + 1, last)}E${text.slice(last + 1)}`;
}

export function mazeCsv(site: Site): string {
  return gridOf(site)
    .map((row) => `${row.join(',')}\n`)
    .join('');
}
