import { neighbour } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { DIRECTIONS } from '../../../../machines/maze-generator/classes/maze-data-generator.ts';
import { wallAt } from '../../../../machines/maze-generator/site.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { squaresIn, wholeOf } from '../mesh-arrays.ts';

/** Measures the paths from the grid alone, and takes nothing on the digger's word. */
export function surveyPaths(site: Site): { regions: number; loops: number } {
  const seen = new Uint8Array(site.rows * site.cols);
  const isNew = ([r, c]: Square): boolean => !wallAt(site, r, c) && !seen[r * site.cols + c];
  let [regions, squares, sides] = [0, 0, 0];
  for (const first of squaresIn(wholeOf(site))) {
    if (!isNew(first)) continue;
    regions += 1;
    const waiting = [first];
    for (let square = waiting.pop(); square; square = waiting.pop()) {
      if (!isNew(square)) continue;
      seen[square[0] * site.cols + square[1]] = 1;
      const here = square;
      const open = DIRECTIONS.map((way) => neighbour(here, way)).filter(
        (next) => !wallAt(site, ...next),
      );
      squares += 1;
      sides += open.length;
      waiting.push(...open);
    }
  }
  // A tree has one link fewer than it has squares, and each further link closes a loop.
  return { regions, loops: sides / 2 - squares + regions };
}
