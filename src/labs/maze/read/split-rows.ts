import { dsvFormat } from 'd3-dsv';
import { MAX_SIDE } from '../../../../machines/maze/layout.ts';
import { characterRow, checkSize, symbolOf } from './sheet.ts';
import type { Line, Row } from './sheet.ts';

export interface Splitter {
  readonly split: (line: Line) => Row;
  /** Whether a space is a square of its own, so that a line of spaces can be a row. */
  readonly keepsSpaces: boolean;
  readonly guess?: string;
}

/** Works out from the grid's own lines how they divide into squares. */
export function chooseSplitter(grid: readonly Line[]): Splitter {
  const texts = grid.map(({ text }) => text.trimEnd()).filter(Boolean);
  const most = (test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  // The last lines are the grid's for sure, where the first may be a header.
  const tail = (test: (text: string) => boolean): boolean =>
    most(test) || (texts.length <= 7 && texts.slice(-2).every(test));

  const delimiter = [';', '\t', ','].find((sign) => tail((text) => text.trim().includes(sign)));
  if (delimiter) return { split: (line) => delimitedRow(line, delimiter), keepsSpaces: false };
  if (tail(isSpacedNumbers)) return { split: spacedRow, keepsSpaces: false };
  if (texts.every(isDoubleWidth) && most((text) => /^\S \S \S/.test(text) || /\S \S$/.test(text))) {
    const guess = 'Every second column is blank, so those spaces are read as separators.';
    if (texts.some((text) => /^\S( \S){2,}$/.test(text))) {
      return { split: everySecondRow, keepsSpaces: true, guess };
    }
  }
  return { split: characterRow, keepsSpaces: true };
}

function isSpacedNumbers(text: string): boolean {
  const fields = text.trim().split(/\s+/, MAX_SIDE + 1);
  const isNumber = (field: string): boolean =>
    /^(-?\d(\.\d+(e[+-]\d+)?)?|true|false)$/i.test(field);
  return (
    fields.length > 1 &&
    fields.some(isNumber) &&
    fields.every((field) => isNumber(field) || /^[a-z]$/i.test(field))
  );
}

const isDoubleWidth = (text: string): boolean =>
  text.length <= MAX_SIDE * 2 &&
  text.split('').every((sign, index) => index % 2 === 0 || sign === ' ');

function delimitedRow({ text, number }: Line, delimiter: string): Row {
  const plain = text.split(delimiter, 20_000);
  // The parser takes whatever follows a closing quote for the delimiter.
  const tight = text.replace(new RegExp(`" +(?=${delimiter}|$)`, 'g'), '"');
  const fields =
    text.includes('"') && plain.length < 20_000
      ? (dsvFormat(delimiter).parseRows(tight)[0] ?? [])
      : plain;
  const cells = fields.map(symbolOf);
  while (cells.at(-1) === ' ') cells.pop();
  checkSize(cells.length, 'columns', { line: number });
  const columnOf = (col: number): number =>
    text.split(delimiter, col).reduce((sum, field) => sum + field.length + 1, 1);
  return { cells, placeOf: (col) => ({ line: number, column: columnOf(col) }) };
}

function spacedRow({ text, number }: Line): Row {
  const cells = text
    .trim()
    .split(/\s+/, MAX_SIDE + 1)
    .filter(Boolean)
    .map(symbolOf);
  checkSize(cells.length, 'columns', { line: number });
  const columnOf = (col: number): number => ([...text.matchAll(/\S+/g)][col]?.index ?? 0) + 1;
  return { cells, placeOf: (col) => ({ line: number, column: columnOf(col) }) };
}

function everySecondRow({ text, number, indent = 0 }: Line): Row {
  const cells = text
    .trimEnd()
    .split('')
    .filter((_, index) => index % 2 === 0);
  return { cells, placeOf: (col) => ({ line: number, column: indent + col * 2 + 1 }) };
}
