import type { Square } from '../kit/square.ts';

export const WALL = '#';
export const FLOOR = '.';

/** The most rows, and the most columns, that a maze may have. */
export const MAX_SIDE = 2048;

/** A maze as plain data, whatever kind of file it came from. */
export interface MazeLayout {
  /** One string a row, all of one length, of `WALL` and `FLOOR`. */
  readonly grid: readonly string[];
  readonly start: Square;
  /** Reaching any one of them finishes the search. */
  readonly ends: readonly Square[];
}
