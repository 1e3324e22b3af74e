import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { counted } from '../../../../machines/kit/words.ts';
import { FLOOR, WALL } from '../../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { spaceIndented } from '../../../text/indentation.ts';
import { normalizeText } from '../../../text/normalize-text.ts';
import { readLiteral } from './literal.ts';
import { readMovingAi } from './moving-ai.ts';
import { readPlainGrid } from './plain-grid.ts';
import { checkSize, widthOf } from './sheet.ts';
import type { Guess, MazeChoices, Sheet } from './sheet.ts';
import { borderOf, placeStartAndEnd } from './start-and-end.ts';
import type { MarkedGrid } from './start-and-end.ts';
import { meaningsOf } from './symbols.ts';
import type { Meaning } from './symbols.ts';
import { readThinWalls } from './thin-walls.ts';

/** A longer file can only be a literal, such as JSON with one number a line. */
const MAX_PLAIN_LINES = 50_000;

/** Reads a maze from any of the formats in docs/maze-files.md, and lists the guesses it made. */
export function readMaze(
  text: string,
  choices: MazeChoices = {},
): { layout: MazeLayout; guesses: string[] } {
  const guesses: string[] = [];
  const guess: Guess = (sentence) => guesses.push(sentence);
  const sheet = sheetOf(withoutTypography(normalizeText(text)), choices, guess);
  const width = widthOf(sheet.rows);
  if (width === 0) {
    const mend = 'draw one with # for walls, S for the start and E for the end, a row to a line';
    throw new InputError('there is no maze here', mend, { line: 1 });
  }
  checkSize(sheet.rows.length, 'rows');
  checkSize(width, 'columns');

  const meanings = meaningsOf(sheet, choices.wall ?? '', guess);
  const marked = mark(sheet, meanings, width);
  if (!choices.wall && !choices.start && !choices.end) checkInversion(marked, meanings);
  const short = sheet.rows.filter(({ cells }) => cells.length < width);
  if (short[0]) {
    const first = `the first at line ${short[0].placeOf(0).line}`;
    guess(`Open squares fill out ${counted(short.length, 'short row')}, ${first}.`);
  }
  return { layout: placeStartAndEnd(marked, choices, guess), guesses };
}

/** Undoes what a word processor does to spaces, quotes and minus signs. */
function withoutTypography(text: string): string {
  return text
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u2212\u2013]/g, '-')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
}

function sheetOf(text: string, choices: MazeChoices, guess: Guess): Sheet {
  const texts = text.trimEnd() === '' ? [] : text.split('\n', MAX_PLAIN_LINES + 1);
  // Where tabs part the squares, one at the start of a line is an empty square.
  const tabsIndent = !texts.some((line) => line.trim().includes('\t'));
  const lines = texts.map((line, index) => ({
    text: tabsIndent && /[^\t]/.test(line) ? spaceIndented(line) : line,
    number: index + 1,
  }));
  const fits = lines.length <= MAX_PLAIN_LINES;
  const drawn = fits ? (readMovingAi(lines) ?? readThinWalls(lines, guess)) : undefined;
  const sheet = drawn ?? readLiteral(text, choices, guess);
  if (sheet) return sheet;
  if (!fits) checkSize(lines.length, 'rows');
  return readPlainGrid(lines, choices.wall ?? '', guess);
}

function mark(sheet: Sheet, meanings: ReadonlyMap<string, Meaning>, width: number): MarkedGrid {
  const starts: Square[] = [];
  const ends: Square[] = [];
  const grid = sheet.rows.map(({ cells }, row) => {
    const squares = cells.map((cell, col) => {
      const meaning = meanings.get(cell);
      if (meaning === 'start') starts.push([row, col]);
      if (meaning === 'end') ends.push([row, col]);
      return meaning === 'wall' ? WALL : FLOOR;
    });
    return squares.join('').padEnd(width, FLOOR);
  });
  const placeOf: MarkedGrid['placeOf'] = ([row, col]) => sheet.rows[row]?.placeOf(col);
  return { grid, starts, ends, header: sheet.header, placeOf };
}

/** Some courses write 1 for open. With no marks, closed corners and no outer wall give it away. */
function checkInversion(marked: MarkedGrid, meanings: ReadonlyMap<string, Meaning>): void {
  const { grid, header } = marked;
  const isBinary = meanings.has('1') && [...meanings.keys()].every((cell) => /^[01]$/.test(cell));
  if (!isBinary || header.start || header.ends.length > 0) return;
  const isWall = ([row, col]: Square): boolean => grid[row]?.[col] === WALL;
  const [bottom, right] = [grid.length - 1, (grid[0]?.length ?? 0) - 1];
  if (!isWall([0, 0]) || !isWall([bottom, right])) return;

  const border = borderOf(grid);
  const gaps = border.filter((square) => !isWall(square)).length;
  const allCorners = isWall([0, right]) && isWall([bottom, 0]);
  const walled = gaps <= border.length / 4 && (allCorners || (gaps <= 2 && border.length >= 16));
  if (walled) return;
  throw new InputError(
    'cannot tell whether 1 or 0 is the wall: the corners are open only if 0 is',
    'add --wall 0 if 1 means open, or --wall 1 if 1 means wall',
    marked.placeOf([0, 0]),
  );
}
