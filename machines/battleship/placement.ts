import { InputError } from '../kit/input-error.ts';
import { isOnBoard, neighboursOf, pointName, SHIP_SIZES, SIDE, squareOf } from './rules.ts';
import type { Point } from './rules.ts';

/** Where a ship lies: from its top left square, to the right or down. */
export interface Placement extends Point {
  readonly length: number;
  readonly across: boolean;
}

export type Fleet = readonly Placement[];

export function squaresOf(ship: Placement): number[] {
  const squares: number[] = [];
  for (let along = 0; along < ship.length; along += 1)
    squares.push(squareOf(ship) + along * (ship.across ? 1 : SIDE));
  return squares;
}

/** The squares that share a side with a ship, where no other ship can be. */
export function waterAround(ship: Placement): number[] {
  const squares = squaresOf(ship);
  return squares.flatMap(neighboursOf).filter((square) => !squares.includes(square));
}

const rightOf = ({ x, length, across }: Placement): number => (across ? x + length - 1 : x);
const bottomOf = ({ y, length, across }: Placement): number => (across ? y : y + length - 1);

export function liesOnBoard(ship: Placement): boolean {
  return isOnBoard(ship) && rightOf(ship) < SIDE && bottomOf(ship) < SIDE;
}

/** Whether two ships overlap or meet side to side. Corners may meet. */
export function touches(one: Placement, other: Placement): boolean {
  const columnsApart = Math.max(0, one.x - rightOf(other), other.x - rightOf(one));
  const rowsApart = Math.max(0, one.y - bottomOf(other), other.y - bottomOf(one));
  return columnsApart + rowsApart <= 1;
}

export function shipName(ship: Placement): string {
  return `the ${ship.length}-ship at ${pointName(ship)}`;
}

/** How many ships there are of each length, three bits each: the same in any order. */
export function tallyOf(lengths: readonly number[]): number {
  return lengths.reduce((tally, length) => tally + (1 << (3 * length)), 0);
}

/** Throws an `InputError` unless the fleet keeps every rule of placement. */
export function checkFleet(fleet: Fleet): void {
  const isWhole =
    fleet.length === SHIP_SIZES.length &&
    fleet.every(({ length }) => SHIP_SIZES.includes(length)) &&
    tallyOf(fleet.map(({ length }) => length)) === tallyOf(SHIP_SIZES);
  if (!isWhole) {
    const lengths = fleet.map(({ length }) => length).sort((one, other) => other - one);
    const found =
      lengths.length > 12 ? `${lengths.length} ships` : `ships of ${lengths.join(', ')}`;
    throw new InputError(
      `the fleet has ${lengths.length === 0 ? 'no ship' : found}`,
      'give it ships of 6, 5, 4, 4, 3 and 2 squares',
    );
  }
  fleet.forEach((ship, index) => {
    if (!liesOnBoard(ship))
      throw new InputError(`${shipName(ship)} leaves the board`, 'keep x and y from 0 to 14');
    const other = fleet.find((one, before) => before < index && touches(ship, one));
    if (other)
      throw new InputError(
        `${shipName(ship)} touches ${shipName(other)}`,
        'leave water between them',
      );
  });
}
