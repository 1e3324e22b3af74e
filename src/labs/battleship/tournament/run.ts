import { dealer } from '../../../../machines/battleship/deal.ts';
import type { Series } from '../../../../machines/battleship/deal.ts';
import { dealBatch } from './batch.ts';
import type { Fault } from './batch.ts';
import type { Job, Report } from './job.ts';
import type { Entry } from './statistics.ts';

const BATCH_GAMES = 250;

export interface Plan extends Series {
  readonly bots: readonly string[];
  readonly games: number;
}

export interface Tournament {
  readonly plan: Plan;
  readonly entries: readonly Entry[];
}

/** A thread or a process that plays one job at a time. */
export interface Player {
  play(job: Job): Promise<Report>;
  stop(): void;
}

export interface Venue {
  readonly cores: number;
  hire(bot: string): Player;
  /** Set for a bot that has one player, which takes so many games at a time. */
  batchOf?(bot: string): number | undefined;
  /** Hears of each batch, and may throw to cancel the tournament. */
  onProgress(done: number, bot: string): void | Promise<void>;
}

/** Plays every bot on the same boards. */
export async function runTournament(plan: Plan, venue: Venue): Promise<Tournament> {
  const entries: Entry[] = [];
  for (const bot of plan.bots) {
    const tell = (games: number): ReturnType<Venue['onProgress']> =>
      venue.onProgress((entries.length + games / plan.games) / plan.bots.length, bot);
    entries.push(await playBot(bot, plan, venue, tell));
  }
  return { plan, entries };
}

/** Each bot gets new workers, so that code compiled for one bot does not slow the next. */
async function playBot(
  bot: string,
  plan: Plan,
  venue: Venue,
  tell: (games: number) => void | Promise<void>,
): Promise<Entry> {
  const { games, seed } = plan;
  const own = venue.batchOf?.(bot);
  const deal = dealer(plan);
  const entry = {
    name: bot,
    author: '',
    shots: new Uint16Array(games),
    faults: [] as Fault[],
    milliseconds: 0,
  };
  let [dealt, played] = [0, 0];
  const keepBusy = async (player: Player): Promise<void> => {
    while (dealt < games) {
      const count = Math.min(own ?? BATCH_GAMES, games - dealt);
      const batch = dealBatch(deal, dealt + 1, count);
      dealt += count;
      const report = await player.play({ ...batch, bot, seed });
      entry.shots.set(report.shots, batch.first - 1);
      entry.faults.push(...report.faults);
      entry.author = report.author;
      entry.milliseconds += report.milliseconds;
      await tell((played += count));
    }
  };
  const length = own ? 1 : Math.min(venue.cores, Math.ceil(games / BATCH_GAMES));
  const players = Array.from({ length }, () => venue.hire(bot));
  try {
    await Promise.all(players.map(keepBusy));
  } finally {
    dealt = games;
    for (const player of players) player.stop();
  }
  entry.faults.sort((one, other) => one.game - other.game);
  return entry;
}
