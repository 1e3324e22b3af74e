import type { Match } from './match.ts';
import { squaresOf } from './placement.ts';
import type { Fleet } from './placement.ts';
import { ALL_SQUARES, SIDE, squareOf } from './rules.ts';

export type Mark = 'unknown' | 'ruledOut' | 'miss' | 'hit' | 'sunk';

const SIGNS: Readonly<Record<Mark, string>> = {
  unknown: '.',
  ruledOut: '~',
  miss: 'o',
  hit: 'x',
  sunk: 'X',
};

/** What is known of each square. */
export function marksOf({ shots, wrecks, open }: Match): Mark[] {
  const marks = open.map((isOpen): Mark => (isOpen ? 'unknown' : 'ruledOut'));
  for (const { target, hit } of shots.toArray()) marks[squareOf(target)] = hit ? 'hit' : 'miss';
  for (const square of wrecks.flatMap(squaresOf)) marks[square] = 'sunk';
  return marks;
}

function rowsOf(signs: readonly string[]): string[] {
  return Array.from({ length: SIDE }, (_, y) => signs.slice(y * SIDE, (y + 1) * SIDE).join(''));
}

/** The fleet as a file has it. */
export function drawnFleet(fleet: Fleet): string[] {
  const ships = new Set(fleet.flatMap(squaresOf));
  return rowsOf(ALL_SQUARES.map((square) => (ships.has(square) ? '#' : '.')));
}

/** The board in characters, as scenarios draw it. */
export function drawnSea(match: Match, showFleet = false): string[] {
  const ships = new Set(showFleet ? match.fleet.flatMap(squaresOf) : []);
  const signOf = (mark: Mark, square: number): string =>
    ships.has(square) && mark !== 'hit' && mark !== 'sunk' ? '#' : SIGNS[mark];
  return rowsOf(marksOf(match).map(signOf));
}

/** The same with numbered axes, for a terminal. */
export function numberedSea(match: Match): string[] {
  const line = (label: string, cells: readonly unknown[]): string =>
    [label, ...cells].map((cell) => String(cell).padStart(3)).join('');
  const rows = drawnSea(match, match.showFleet).map((row, y) => line(String(y), [...row]));
  return [line('y\\x', ALL_SQUARES.slice(0, SIDE)), ...rows];
}
