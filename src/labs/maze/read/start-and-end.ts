import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { parseSquare, sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { counted, listed, quoted } from '../../../../machines/kit/words.ts';
import { FLOOR } from '../../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import type { Guess, Header } from './sheet.ts';

/** A grid of walls and floor, with whatever its file says of where to start and end. */
export interface MarkedGrid {
  readonly grid: readonly string[];
  readonly starts: readonly Square[];
  readonly ends: readonly Square[];
  readonly header: Header;
  readonly placeOf: (square: Square) => Place | undefined;
}

const isOpen = (grid: readonly string[], [row, col]: Square): boolean => grid[row]?.[col] === FLOOR;

/** The user's choice comes first, then the marks in the grid, then the header, then a guess. */
export function placeStartAndEnd(
  marked: MarkedGrid,
  choices: { readonly start?: string; readonly end?: string },
  guess: Guess,
): MazeLayout {
  const { grid } = marked;
  let start = choices.start ? chosenSquare(grid, 'start', choices.start) : markedStart(marked);
  let ends = choices.end ? [chosenSquare(grid, 'end', choices.end)] : marked.ends;
  const wanted = {
    start: start ? undefined : marked.header.start,
    ends: ends[0] ? [] : marked.header.ends,
  };
  if (wanted.start ?? wanted.ends[0]) {
    const header = headerSquares(marked, wanted, guess);
    start ??= header.start;
    if (ends.length === 0) ends = header.ends;
  }

  if (start) return { grid, start, ends: ends.length > 0 ? ends : exits(grid, start, guess) };
  const [first, last] = openExtremes(grid);
  if (ends.length > 0) {
    const from = ends.some((end) => sameSquare(end, first)) ? last : first;
    guess(`No start is marked, so the search starts at ${squareName(from)}; --start changes it.`);
    return { grid, start: from, ends };
  }
  guess(
    `No start or end is marked, so the search runs from the first open square, ${squareName(first)}, ` +
      `to the last, ${squareName(last)}; --start and --end change them.`,
  );
  return { grid, start: first, ends: [last] };
}

function chosenSquare(grid: readonly string[], option: string, text: string): Square {
  const square = parseSquare(text);
  if (!square) {
    const mend = `write --${option} as ROW,COL counted from 0, such as 1,1`;
    throw new InputError(`${quoted(text)} is not a square`, mend);
  }
  if (grid[square[0]]?.[square[1]] === undefined) {
    const corner = squareName([grid.length - 1, (grid[0]?.length ?? 0) - 1]);
    const mend = `give --${option} a square from (0,0) to ${corner}`;
    throw new InputError(`the ${option} ${squareName(square)} is off the grid`, mend);
  }
  if (isOpen(grid, square)) return square;
  throw new InputError(
    `the ${option} ${squareName(square)} is a wall`,
    `give --${option} an open square, counted from 0, or name the walls with --wall`,
  );
}

function markedStart({ starts, placeOf }: MarkedGrid): Square | undefined {
  const [first, second] = starts;
  if (!first || !second) return first;
  throw new InputError(
    `a second start, ${squareName(second)}, after the one at ${squareName(first)}`,
    'keep one start, or choose with --start ROW,COL',
    placeOf(second),
  );
}

/** A header counts from 1, unless one of its numbers is 0 or that lands on a wall. */
function headerSquares({ grid, header }: MarkedGrid, wanted: Header, guess: Guess): Header {
  const all = ({ start, ends }: Header): Square[] => [...(start ? [start] : []), ...ends];
  const fromZero = header.countsFrom === 0 || all(header).flat().includes(0);
  for (const base of fromZero ? [0] : [1, 0]) {
    const shift = ([row, col]: Square): Square => [row - base, col - base];
    const shifted = { start: wanted.start && shift(wanted.start), ends: wanted.ends.map(shift) };
    if (!all(shifted).every((square) => isOpen(grid, square))) continue;
    const parts = [
      ...(shifted.start ? [`the start is ${squareName(shifted.start)}`] : []),
      ...shifted.ends.map((end) => `the end is ${squareName(end)}`),
    ];
    guess(`The file's coordinates are read as counting from ${base}, so ${listed(parts)}.`);
    return shifted;
  }
  throw new InputError(
    `the file's start or end, ${listed(all(wanted).map(squareName))}, is a wall or off the grid`,
    'correct it, or choose with --start and --end, or name the walls with --wall',
    header.place,
  );
}

export function borderOf(grid: readonly string[]): Square[] {
  const lastCol = (grid[0]?.length ?? 0) - 1;
  return grid.flatMap((text, row) => {
    const isEdge = row === 0 || row === grid.length - 1;
    const cols = isEdge ? Array.from(text, (_, col) => col) : [...new Set([0, lastCol])];
    return cols.map((col): Square => [row, col]);
  });
}

function exits(grid: readonly string[], start: Square, guess: Guess): Square[] {
  const open = borderOf(grid).filter(
    (square) => isOpen(grid, square) && !sameSquare(square, start),
  );
  const found =
    open.length === 0 ? 'there is none, so no path can be found' : counted(open.length, 'square');
  guess(
    `No end is marked, so any other open border square is an exit (${found}); --end changes it.`,
  );
  return open;
}

function openExtremes(grid: readonly string[]): [Square, Square] {
  const top = grid.findIndex((text) => text.includes(FLOOR));
  const bottom = grid.findLastIndex((text) => text.includes(FLOOR));
  if (top < 0) {
    throw new InputError('every square is a wall', 'open some, or name the walls with --wall');
  }
  return [
    [top, grid[top]?.indexOf(FLOOR) ?? 0],
    [bottom, grid[bottom]?.lastIndexOf(FLOOR) ?? 0],
  ];
}
