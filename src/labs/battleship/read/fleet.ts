import { checkFleet } from '../../../../machines/battleship/placement.ts';
import type { Fleet, Placement } from '../../../../machines/battleship/placement.ts';
import { pointName, neighboursOf, pointOf, SIDE } from '../../../../machines/battleship/rules.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { readShipSquares } from './squares.ts';

/** Reads a fleet from a drawing or a list of square numbers, and checks the rules of placement. */
export function readFleet(text: string): { fleet: Fleet; guesses: string[] } {
  const { places, guesses } = readShipSquares(text);
  const fleet: Placement[] = [];
  const seen = new Set<number>();
  for (const first of [...places.keys()].sort((one, other) => one - other)) {
    if (seen.has(first)) continue;
    const ship = shipFrom(first, places);
    for (let along = 0; along < ship.length; along += 1)
      seen.add(first + along * (ship.across ? 1 : SIDE));
    fleet.push(ship);
  }
  checkFleet(fleet);
  return { fleet: fleet.sort((one, other) => other.length - one.length), guesses };
}

/** Follows a ship from its top left square. A ship's square to its side means that two touch. */
function shipFrom(first: number, places: ReadonlyMap<number, Place>): Placement {
  const goesOn = (square: number, stride: number): boolean =>
    places.has(square + stride) && neighboursOf(square).includes(square + stride);
  const across = goesOn(first, 1);
  const [along, aside] = across ? [1, SIDE] : [SIDE, 1];
  for (let square = first, length = 1; ; square += along, length += 1) {
    const side = [aside, -aside].find((stride) => goesOn(square, stride));
    if (side !== undefined) {
      throw new InputError(
        `two ships touch side to side at ${pointName(pointOf(square + side))}`,
        'leave water between them; only corners may meet',
        places.get(square + side),
      );
    }
    if (goesOn(square, along)) continue;
    if (length >= 2 && length <= 6) return { ...pointOf(first), length, across };
    throw new InputError(
      `the ship at ${pointName(pointOf(first))} is ${length} long`,
      'make each ship 2 to 6 squares, with water between any two',
      places.get(first),
    );
  }
}
