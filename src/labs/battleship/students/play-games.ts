import type { Fleet } from '../../../../machines/battleship/placement.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { fleetsIn } from '../tournament/batch.ts';
import type { Batch, Fault, Played } from '../tournament/batch.ts';

/** A bot that fails so many games plays no more, since each failure may take its whole budget. */
export const MOST_FAULTS = 3;

/** Plays a batch with a student's bot. A fault ends its own game. */
export async function playGames(
  batch: Batch,
  name: string,
  play: (fleet: Fleet, game: number) => Promise<number>,
): Promise<Played> {
  const fleets = fleetsIn(batch);
  const shots = new Uint16Array(fleets.length);
  const faults: Fault[] = [];
  for (const [index, fleet] of fleets.entries()) {
    const game = batch.first + index;
    try {
      shots[index] = await play(fleet, game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (faults.push({ game, message: error.inFile(name) }) === MOST_FAULTS) break;
    }
  }
  return { shots, faults };
}
