import { nextInt, seeded } from '../kit/random.ts';
import { JavaRandom } from './java-random.ts';
import { liesOnBoard, touches } from './placement.ts';
import type { Fleet, Placement } from './placement.ts';
import { SHIP_SIZES, SIDE } from './rules.ts';

export const MAX_GAMES = 1_000_000;
export const BOARD_SETS = { seeded: 'From the seed', classic: "The course's own" };
const CLASSIC_SEED = -1412567296;
const LONGEST_FIRST = SHIP_SIZES.toReversed();

/** An endless series of boards. The seed also drives the bots that shoot at random. */
export interface Series {
  readonly boards: keyof typeof BOARD_SETS;
  readonly seed: number;
}

/** Each try draws x, y and the orientation, and only a ship that does not fit is drawn again. */
function dealFleet(draw: (bound: number) => number): Fleet {
  const fleet: Placement[] = [];
  for (const length of LONGEST_FIRST) {
    for (;;) {
      const ship = { x: draw(SIDE), y: draw(SIDE), length, across: draw(2) === 1 };
      if (!liesOnBoard(ship) || fleet.some((other) => touches(ship, other))) continue;
      fleet.push(ship);
      break;
    }
  }
  return fleet;
}

/** Deals a series one board at a time, from game number `first`. Games count from 1. */
export function dealer({ boards, seed }: Series, first = 1): () => Fleet {
  if (boards === 'classic') {
    const random = new JavaRandom(CLASSIC_SEED);
    const deal = (): Fleet => dealFleet((bound) => random.nextInt(bound));
    // The course's program deals one board that it never plays.
    for (let game = 0; game < first; game += 1) deal();
    return deal;
  }
  let game = first;
  return () => {
    const dice = { random: seeded(streamSeed(seed, 2 * game++)) };
    return dealFleet((bound) => nextInt(dice, bound));
  };
}

/** A bot's seed for one game: unrelated to the board, and the same whichever core plays it. */
export function botSeed(seed: number, game: number): number {
  return streamSeed(seed, 2 * game + 1);
}

function streamSeed(seed: number, stream: number): number {
  return (seeded(seed) >>> 0) + stream * 2 ** 32;
}
