import { InputError } from '../../../machines/kit/input-error.ts';
import type { Place } from '../../../machines/kit/input-error.ts';
import type { Phrase } from '../manual-case.ts';

/** A line of a text file, or words such as `table 2, row 3` where a format has no lines. */
export type Where = Place | string;
export type Warn = (text: string, where?: Where, needsLab?: boolean) => void;

export interface Cell {
  readonly phrases: readonly Phrase[];
  readonly where: Where;
  /** What it holds besides its text, such as "a picture". */
  readonly omitted?: string;
}

/** A cell for each column. A merged cell is one object, in every row and column that it covers. */
export type Row = readonly Cell[];

export interface Table {
  readonly kind: 'table';
  readonly rows: readonly Row[];
  /** Whether the format itself marks the first row as a header, or starts afresh as a sheet does. */
  readonly standsAlone: boolean;
}

export interface Paragraph {
  /** A `sheet` is the name of one of several sheets. */
  readonly kind: 'paragraph' | 'heading' | 'sheet';
  readonly cell: Cell;
}

/** Whatever its format, a document is read as a run of these. */
export type Block = Table | Paragraph;

/** What a reader needs beside the file. */
export interface Reading {
  readonly warn: Warn;
  /** Whether these texts could head the columns of a test table. */
  readonly isHeader: (texts: readonly string[]) => boolean;
}

export const textOf = (cell: Cell | undefined): string =>
  (cell?.phrases ?? []).map(({ text }) => text).join(' ');

export const isFilled = (cell: Cell | undefined): cell is Cell => !!cell?.phrases.length;

/** The cells of a row that hold text, each once. */
export const filledIn = (row: Row | undefined): Cell[] => [...new Set(row)].filter(isFilled);

const MOST_CELLS = 1_000_000;
const MOST_ROWS = 50_000;
const MOST_COLUMNS = 500;

export function tooLarge(problem: string): InputError {
  return new InputError(problem, 'copy the test cases that you need into a file of their own');
}

export function checkCellCount(count: number): void {
  if (count > MOST_CELLS) throw tooLarge('its tables have more than 1,000,000 cells');
}

/** Refuses a document that would take minutes to interpret. */
export function checkExtent(blocks: readonly Block[]): void {
  const rows = blocks.flatMap((block) => (block.kind === 'table' ? block.rows : [[block.cell]]));
  if (rows.filter((row) => row.some(isFilled)).length > MOST_ROWS)
    throw tooLarge('it has more than 50,000 rows and paragraphs');
  if (rows.some((row) => row.findLastIndex(isFilled) >= MOST_COLUMNS))
    throw tooLarge('a table has more than 500 columns');
}
