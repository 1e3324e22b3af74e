import type { BattleShipBot } from '../../../../machines/battleship/classes/battleship-api.ts';
import { BattleShip2 } from '../../../../machines/battleship/classes/battleship2.ts';
import { GameFault } from '../../../../machines/battleship/game-fault.ts';
import type { Fleet, Placement } from '../../../../machines/battleship/placement.ts';
import { pointOf, SHIP_SIZES, squareOf } from '../../../../machines/battleship/rules.ts';

const SHIPS = SHIP_SIZES.length;

/** Games in a row, in a form that is cheap to send to a worker. */
export interface Batch {
  /** The number of the first game, from 1. */
  readonly first: number;
  /** One number for each ship of each board. */
  readonly ships: Uint16Array;
}

export interface Fault {
  readonly game: number;
  readonly message: string;
}

export interface Played {
  /** The shots of each game, or 0 where a fault ended it. */
  readonly shots: Uint16Array;
  readonly faults: readonly Fault[];
}

export function dealBatch(deal: () => Fleet, first: number, games: number): Batch {
  const ships = new Uint16Array(games * SHIPS);
  for (let index = 0; index < games; index += 1) ships.set(deal().map(packed), index * SHIPS);
  return { first, ships };
}

export function fleetsIn({ ships }: Batch): Fleet[] {
  return Array.from({ length: ships.length / SHIPS }, (_, index) =>
    SHIP_SIZES.map((_size, ship) => unpacked(ships[index * SHIPS + ship] ?? 0)),
  );
}

/** Plays every board of a batch with any bot. A fault ends its own game and no other. */
export function playBatch(batch: Batch, botFor: (game: number) => BattleShipBot): Played {
  const faults: Fault[] = [];
  const { first } = batch;
  const fleets = fleetsIn(batch);
  const shots = new Uint16Array(fleets.length);
  for (const [index, fleet] of fleets.entries()) {
    try {
      shots[index] = new BattleShip2(botFor(first + index), { fleet }).play();
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      faults.push({ game: first + index, message: error.message });
    }
  }
  return { shots, faults };
}

function packed(ship: Placement): number {
  return (squareOf(ship) << 4) | (ship.length << 1) | Number(ship.across);
}

function unpacked(bits: number): Placement {
  const { x, y } = pointOf(bits >> 4);
  return { x, y, length: (bits >> 1) & 7, across: (bits & 1) === 1 };
}
