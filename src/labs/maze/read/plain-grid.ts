import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { labelledHeader, takeNumbers } from './header.ts';
import { unindented, withOpenEnds } from './margins.ts';
import { characterRow, checkSize, widthOf } from './sheet.ts';
import type { Guess, Line, Row, Sheet } from './sheet.ts';
import { chooseSplitter } from './split-rows.ts';
import { findGrid, skipText } from './text-lines.ts';

/** A grid of characters or of separated values, with or without a title and a header. */
export function readPlainGrid(lines: readonly Line[], wall: string, guess: Guess): Sheet {
  const { grid: written, outside } = findGrid(lines, wall);
  const flush = unindented(written);
  const grid = flush && chooseSplitter(flush).keepsSpaces ? flush : written;
  if (grid === flush) guess('The indentation that all rows share is not part of the maze.');
  const filled = grid.filter(({ text }) => text.trim() !== '');
  // The header may add a few lines to the rows.
  checkSize(filled.length - 6, 'rows');
  skipText(outside, guess);

  const splitter = chooseSplitter(grid);
  const rowOf = new Map(filled.map((line) => [line, splitter.split(line)]));
  const trimmedRows = (body: readonly Line[]): Row[] =>
    body.map((line) => rowOf.get(line) ?? splitter.split(line));
  const openRows = (body: readonly Line[]): Row[] | undefined =>
    splitter.split === characterRow ? withOpenEnds(body, trimmedRows(body)) : undefined;
  const hasSquares = (line: Line): boolean => (rowOf.get(line)?.cells.length ?? 0) > 0;
  // A row of nothing but delimiters is a row only where open squares are left empty.
  const blanksAreSquares = [...rowOf.values()].some(({ cells }) => cells.includes(' '));
  const fullWidth = widthOf(trimmedRows(filled.slice(-3)));
  const isRow = (line: Line): boolean => {
    if (hasSquares(line)) return true;
    if (splitter.keepsSpaces) return line.text.length >= fullWidth && !line.text.includes('\t');
    return blanksAreSquares && line.text.length >= fullWidth - 1;
  };

  const measure = (body: readonly Line[]): Square => [
    body.length,
    widthOf(openRows(body) ?? trimmedRows(body)),
  ];
  const { body, header } = takeNumbers(grid.filter(isRow), measure, guess);
  const open = openRows(body);
  if (open && widthOf(open) > widthOf(trimmedRows(body)))
    guess('Spaces at the ends of the rows make them equally wide, so they are open squares.');
  const rows = withoutLabels(open ?? trimmedRows(body), guess);
  checkGaps(rows, guess);
  if (splitter.guess) guess(splitter.guess);
  return { rows, header: header?.start ? header : labelledHeader(outside) };
}

/** Drops the row of column labels, and the column of row numbers, that a spreadsheet may add. */
function withoutLabels(rows: readonly Row[], guess: Guess): readonly Row[] {
  let kept = rows;
  const top = rows[0]?.cells ?? [];
  if (rows.length > 1 && isCounting(top[0] === ' ' ? top.slice(1) : top)) {
    guess('The first row counts the columns, so it is read as labels.');
    kept = kept.slice(1);
  }
  if (!isCounting(kept.map(({ cells }) => cells[0] ?? ''))) return kept;
  guess('The first column counts the rows, so it is read as labels.');
  return kept.map((row) => ({ cells: row.cells.slice(1), placeOf: (col) => row.placeOf(col + 1) }));
}

function isCounting(cells: readonly string[]): boolean {
  const from = cells[0] === '1' ? 1 : 0;
  return cells.length > 3 && cells.every((cell, index) => cell === String(from + index));
}

/** Blank lines inside the grid are passed over, unless they part one walled maze from another. */
function checkGaps(rows: readonly Row[], guess: Guess): void {
  const lineOf = (row?: Row): number => row?.placeOf(0).line ?? 0;
  const afterGaps = rows.filter(
    (row, index) => index > 0 && lineOf(row) > lineOf(rows[index - 1]) + 1,
  );
  const [first] = afterGaps;
  if (!first) return;
  const isSolid = (row?: Row): boolean =>
    new Set(row?.cells).size === 1 && /^([#%+X@*█]|-?1)$/i.test(row?.cells[0] ?? '');
  const second = afterGaps.find((row) => isSolid(row) && isSolid(rows[rows.indexOf(row) - 1]));
  if (second && afterGaps.length < rows.length - 1) {
    throw new InputError(
      'a second maze seems to start here',
      'keep one maze in the file, or remove the blank line if it is all one',
      second.placeOf(0),
    );
  }
  guess(`Blank lines inside the maze, the first at line ${lineOf(first) - 1}, are not rows.`);
}
