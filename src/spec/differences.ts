import type { Table } from './step-definition.ts';

/** A table's cell or a board's square, beside the one in the same place of another. */
export interface Compared {
  readonly text: string;
  readonly differs: boolean;
}

/** A board's rows as squares, one character each. */
export const squaresOf = (board: string): Table => board.split('\n').map((row) => Array.from(row));

/** `own` cell by cell. Where only `other` has a cell, it gets a blank one that differs. */
export function compared(own: Table, other: Table): Compared[][] {
  return Array.from({ length: Math.max(own.length, other.length) }, (_, row) => {
    const [mine = [], theirs = []] = [own[row], other[row]];
    return Array.from({ length: Math.max(mine.length, theirs.length) }, (_unused, column) => {
      const [text = ' ', counterpart = ' '] = [mine[column], theirs[column]];
      return { text, differs: text.trim() !== counterpart.trim() };
    });
  });
}
