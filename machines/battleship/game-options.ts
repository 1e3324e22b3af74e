import { InputError } from '../kit/input-error.ts';
import { quoted, withCommas } from '../kit/words.ts';
import { BOARD_SETS, dealer, MAX_GAMES } from './deal.ts';
import type { Series } from './deal.ts';
import { checkFleet } from './placement.ts';
import type { Fleet } from './placement.ts';

export interface GameOptions extends Partial<Series> {
  /** The number of the first board in the series, from 1. */
  readonly game?: number;
  /** A fleet to play in every game, in place of dealt ones. */
  readonly fleet?: Fleet;
}

export function parseBoards(text: string): Series['boards'] {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(BOARD_SETS, name)) return name as Series['boards'];
  throw new InputError(`the boards cannot be ${quoted(text)}`, 'choose seeded or classic');
}

export function checkGames(what: string, count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MAX_GAMES) return;
  const mend = `give a whole number from 1 to ${withCommas(MAX_GAMES)}`;
  throw new InputError(`${what} cannot be ${count}`, mend);
}

/** The boards that the options ask for, one at each call. */
export function boardsOf({
  fleet,
  boards = 'seeded',
  seed = 1,
  game = 1,
}: GameOptions): () => Fleet {
  if (fleet) {
    checkFleet(fleet);
    return () => fleet;
  }
  if (!Number.isSafeInteger(seed))
    throw new InputError(`the seed cannot be ${seed}`, 'give a whole number');
  checkGames('the game', game);
  return dealer({ boards: parseBoards(boards), seed }, game);
}
