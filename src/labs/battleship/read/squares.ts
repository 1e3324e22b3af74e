import { SIDE, SQUARES } from '../../../../machines/battleship/rules.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { counted, quoted } from '../../../../machines/kit/words.ts';

const WATER = /^[.~\-_0·]?$/;
const DRAW_IT = 'draw 15 rows of 15 squares, with . for water and # for a ship';
const MOST_LINES = 200;

interface Cell {
  readonly sign: string;
  readonly place: Place;
}

interface ShipSquares {
  /** Where the file gives each square of a ship. */
  readonly places: Map<number, Place>;
  readonly guesses: string[];
}

/** The squares that ships cover: from a drawing, a spreadsheet, or a list of y × 15 + x. */
export function readShipSquares(text: string): ShipSquares {
  const lines = text
    .split('\n')
    .map((content, index) => ({ content, line: index + 1 }))
    .filter(({ content }) => /[^\s]|\t{14}/.test(content) && !content.startsWith('```'));
  if (lines.length > MOST_LINES || lines.some(({ content }) => content.length > 1000))
    throw new InputError('this is too large to be a fleet', DRAW_IT);
  const rows = lines.map(({ content, line }) => cellsOf(content, line));
  const isSquares = (row: Cell[]): boolean => row.every(({ sign }) => Array.from(sign).length <= 1);
  const isNumbers = (row: Cell[]): boolean => row.every(({ sign }) => /^\d*$/.test(sign));
  let titles = 0;
  while (isTitle(lines[titles]?.content ?? '')) titles += 1;
  const guesses = lines.slice(0, titles).map(({ line }) => `Line ${line} is taken as a title.`);
  const data = withoutSpacers(rows.slice(titles));
  if (data.length === 0) throw new InputError('there is no fleet here', DRAW_IT);
  const isList = data.every(isNumbers) && !data.every(isSquares);
  return { places: isList ? listed(data.flat()) : drawn(data), guesses };
}

function isTitle(content: string): boolean {
  const cells = content.split(/[,;\t]/).filter((cell) => cell.trim() !== '');
  const words = cells.join(' ');
  return cells.length < SIDE && /\p{L}{2}/u.test(words) && !/[.~_0·-]{3}|(.)\1\1/.test(words);
}

/** A row of empty cells is water, unless the other rows spell their water out. */
function withoutSpacers(rows: Cell[][]): Cell[][] {
  const filled = rows.filter((row) => row.some(({ sign }) => sign !== ''));
  return filled.length === SIDE ? filled : rows;
}

/** Without its quotes, and as a whole number where a program wrote `1.0` or `1e+00`. */
function signOf(cell: string): string {
  const sign = cell.trim().replace(/^"(.*)"$/, '$1');
  return /^\d+(\.0+(e\+0+)?|e\+0+)$/i.test(sign) ? String(Number(sign)) : sign;
}

function cellsOf(content: string, line: number): Cell[] {
  const bare = content.replace(/[[\]{}]/g, ' ').trimEnd();
  const pattern = /[,;\t]/.test(content)
    ? /(?<=^|[,;\t])[^,;\t]*/g
    : /\S\s+\S/.test(bare) || /^\s*\d{1,3}$/.test(bare)
      ? /\S+/g
      : /\S/gu;
  const cells = [...(content.includes('\t') ? content : bare).matchAll(pattern)].map((match) => ({
    sign: signOf(match[0]),
    place: { line, column: match.index + 1 },
  }));
  // A spreadsheet may pad its rows with empty cells.
  while (cells.length > SIDE && cells.at(-1)?.sign === '') cells.pop();
  return cells;
}

function drawn(rows: readonly Cell[][]): Map<number, Place> {
  const places = new Map<number, Place>();
  rows.forEach((row, y) => {
    const place = row[0]?.place;
    if (y === SIDE) throw new InputError('the drawing has more than 15 rows', DRAW_IT, place);
    if (row.length !== SIDE)
      throw new InputError(`this row has ${counted(row.length, 'square')}`, DRAW_IT, place);
    row.forEach(({ sign, place }, x) => {
      if (WATER.test(sign)) return;
      if (!/^[#*@■█\p{L}\d]$/u.test(sign))
        throw new InputError(`${quoted(sign)} is neither water nor a ship`, DRAW_IT, place);
      places.set(y * SIDE + x, place);
    });
  });
  if (rows.length < SIDE)
    throw new InputError(
      `the drawing has ${counted(rows.length, 'row')}`,
      DRAW_IT,
      rows.at(-1)?.[0]?.place,
    );
  return places;
}

function listed(cells: readonly Cell[]): Map<number, Place> {
  const places = new Map<number, Place>();
  for (const { sign, place } of cells.filter((cell) => cell.sign !== '')) {
    const square = Number(sign);
    if (square >= SQUARES)
      throw new InputError(
        `there is no square ${quoted(sign)}`,
        'give y × 15 + x, from 0 to 224',
        place,
      );
    if (places.has(square))
      throw new InputError(`square ${square} is listed twice`, 'list each square once', place);
    places.set(square, place);
  }
  return places;
}
