import type { Played } from './batch.ts';

/** All of one bot's games in a tournament. */
export interface Entry extends Played {
  readonly name: string;
  readonly author: string;
  /** The time spent playing, summed over the workers. */
  readonly milliseconds: number;
}

/** A bot's line in `tournament --json`. It covers the games that the bot finished. */
export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly min: number;
  readonly max: number;
  readonly milliseconds: number;
}

/** How many finished games took each number of shots. */
export function histogramOf(shots: Uint16Array): number[] {
  const counts = new Array<number>(shots.reduce((most, one) => Math.max(most, one), 0) + 1).fill(0);
  for (const one of shots) if (one > 0) counts[one] = (counts[one] ?? 0) + 1;
  return counts;
}

export function standingOf({ name, shots, milliseconds }: Entry): Standing {
  const counts = histogramOf(shots);
  const total = (term: (shots: number) => number): number =>
    counts.reduce((sum, count, taken) => sum + count * term(taken), 0);
  const games = total(() => 1);
  const mean = total((taken) => taken) / games;
  const variance = games > 1 ? total((taken) => (taken - mean) ** 2) / (games - 1) : 0;
  return {
    name,
    games,
    mean,
    standardError: Math.sqrt(variance / games),
    min: Math.max(0, counts.findIndex(Boolean)),
    max: counts.length - 1,
    milliseconds: Math.round(milliseconds * 10) / 10,
  };
}

/** The number of the first game that took so many shots. */
export function gameWith({ shots }: Played, taken: number): number {
  return shots.indexOf(taken) + 1;
}
