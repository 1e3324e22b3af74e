import { counted } from '../kit/words.ts';
import { wallAt } from './site.ts';
import type { Site } from './site.ts';

/** A larger maze would flood a terminal. */
const MOST_PRINTED = 81;

/** The maze in the lab's numbers: 1 is a wall and 0 a path. */
export function gridOf(site: Site): number[][] {
  return Array.from({ length: site.rows }, (_, r) =>
    Array.from({ length: site.cols }, (_, c) => (wallAt(site, r, c) ? 1 : 0)),
  );
}

/** The maze a row to a line, with `#` for a wall and `.` for a path. */
export function drawnGrid(site: Site): string[] {
  return gridOf(site).map((row) => row.map((square) => (square === 1 ? '#' : '.')).join(''));
}

export function summary(site: Site): string {
  const { rows, cols, loopsMade, mesh } = site;
  const drawing = Math.max(rows, cols) <= MOST_PRINTED ? drawnGrid(site) : [];
  const quads = counted(mesh.quads.floor + mesh.quads.wall, 'quad');
  const sentence = `A maze of ${rows} by ${cols} with ${counted(loopsMade, 'loop')}, and a mesh of ${quads}.`;
  return [...drawing, sentence].join('\n');
}
