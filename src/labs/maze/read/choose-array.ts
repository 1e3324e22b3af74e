import { InputError, placeOf } from '../../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../../machines/kit/words.ts';
import { widthOf } from './sheet.ts';
import type { Guess, MazeChoices, Row } from './sheet.ts';
import { KNOWN_SYMBOLS } from './symbols.ts';

/** An array in source code, from one offset to another. */
export interface Candidate {
  readonly rows: Row[];
  /** The variable or key that it is given to. */
  readonly name: string;
  readonly from: number;
  to: number;
}

/** What a solver keeps beside its maze. */
const OTHER_NAMES =
  /^(visited|seen|solution|sol$|expected|path$|dirs?$|direction|delta|offset|moves$)/i;

export const squaresIn = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.cells.length, 0);

/** The array that `wanted` names or numbers, or else the only one that could be a maze, or else the largest. */
export function chooseArray(
  found: readonly Candidate[],
  source: string,
  { wall = '', array: wanted }: MazeChoices,
  guess: Guess,
): Candidate | undefined {
  const grids = found.filter(({ rows }) => rows.length > 1);
  const mazes = grids.filter((one) => couldBeMaze(one, wall));
  const label = ({ name, from }: Candidate): string =>
    `${name ? `${quoted(name)} ` : 'the one '}at line ${placeOf(source, from).line}`;
  const doubt = (problem: string, among: readonly Candidate[]): InputError =>
    new InputError(
      `${problem}: ${listed(among.slice(0, 8).map(label), 'or')}`,
      'give its name or its line with --array',
      placeOf(source, among[0]?.from ?? 0),
    );

  const isWanted = ({ name, from }: Candidate): boolean =>
    /^\d+$/.test(wanted ?? '') ? placeOf(source, from).line === Number(wanted) : name === wanted;
  const likely = wanted ? grids.filter(isWanted) : mazes;
  if (wanted && likely.length === 0 && grids.length > 0)
    throw doubt(`no array is ${quoted(wanted)}, but there is`, grids);
  const drawingOf = ({ rows }: Candidate): string =>
    rows.map(({ cells }) => cells.join()).join('\n');
  if (likely.length > 1 && new Set(likely.map(drawingOf)).size > 1)
    throw doubt('several arrays could be the maze', likely);

  const maze =
    likely[0] ?? found.toSorted((one, other) => squaresIn(other.rows) - squaresIn(one.rows))[0];
  if (maze && !wanted && grids.length > 1)
    guess(`The file holds several arrays; ${label(maze)} is read as the maze.`);
  return maze;
}

function couldBeMaze({ rows, name }: Candidate, wall: string): boolean {
  const cells = rows.flatMap((row) => row.cells);
  const signs = KNOWN_SYMBOLS + wall.toUpperCase();
  const known = cells.filter(
    (cell) => /^(-1|[0-3])$/.test(cell) || signs.includes(cell.toUpperCase()),
  );
  // Coordinates come in pairs, and the steps to a square's neighbours may also lie in two rows.
  const arePairs =
    widthOf(rows) <= 2 ||
    (rows.length === 2 &&
      new Set(cells).size === 3 &&
      ['-1', '0', '1'].every((step) => cells.includes(step)));
  return (
    !arePairs &&
    !OTHER_NAMES.test(name) &&
    new Set(cells).size > 1 &&
    known.length >= cells.length * 0.8
  );
}
