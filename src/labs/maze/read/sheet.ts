import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { MAX_SIDE } from '../../../../machines/maze/layout.ts';

/** Says a guess aloud. */
export type Guess = (sentence: string) => void;

/** What the user says to settle a doubt: `--wall`, `--start`, `--end` and `--array`. */
export interface MazeChoices {
  readonly wall?: string;
  readonly start?: string;
  readonly end?: string;
  readonly array?: string;
}

/** A line of the file, numbered from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** How many columns of indentation have been taken off `text`. */
  readonly indent?: number;
}

export interface Row {
  /** One symbol a square, such as `#` or `-1`. A blank square is a space. */
  readonly cells: readonly string[];
  readonly placeOf: (col: number) => Place;
}

/** The start and ends that a file gives as numbers, outside its grid. */
export interface Header {
  readonly start?: Square;
  readonly ends: readonly Square[];
  /** Left out where the file does not tell. */
  readonly countsFrom?: 0;
  readonly place?: Place;
}

/** A file's grid of symbols, before anything is known of what they mean. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly header: Header;
  /** Set by a format that defines its own symbols, which are then never marks. */
  readonly legend?: { readonly walls: string; readonly floors: string };
  /** Set by a format in which walls are lines, so that `--wall` has nothing to choose. */
  readonly thinWalls?: boolean;
}

export const NO_HEADER: Header = { ends: [] };

export function checkSize(count: number, of: 'rows' | 'columns', place?: Place): void {
  if (count <= MAX_SIDE) return;
  const limit = withCommas(MAX_SIDE);
  throw new InputError(
    `the maze has more than ${limit} ${of}`,
    `use a maze of at most ${limit} × ${limit}`,
    place,
  );
}

export function characterRow({ text, number, indent = 0 }: Line): Row {
  const trimmed = text.trimEnd();
  // A character is at most two code units, so this refuses a huge line before splitting it.
  checkSize(trimmed.length / 2, 'columns', { line: number });
  return {
    cells: Array.from(trimmed),
    placeOf: (col) => ({ line: number, column: indent + col + 1 }),
  };
}

/** One spelling for each symbol: `1.0` and `+1` are `1`, `true` is `1`, nothing is a space. */
export function symbolOf(field: string): string {
  if (field.length === 1) return field;
  const text = field.trim().replace(/^(['"])(.*)\1$/, '$2');
  if (/^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(text)) return String(Number(text.replace(',', '.')));
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? '1' : '0';
  return text === '' ? ' ' : text;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
}
