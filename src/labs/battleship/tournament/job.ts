import type { Bot } from '../../../../machines/battleship/classes/bot.ts';
import { botSeed } from '../../../../machines/battleship/deal.ts';
import { newBot, reseeded } from '../bots.ts';
import { playBatch } from './batch.ts';
import type { Batch, Played } from './batch.ts';

/** What a worker is sent. */
export interface Job extends Batch {
  readonly bot: string;
  readonly seed: number;
}

/** What it sends back. */
export interface Report extends Played {
  readonly author: string;
  readonly milliseconds: number;
}

const bots = new Map<string, Bot>();

/** Each game has a seed of its own, so its shots do not depend on which worker plays it. */
export function doJob(job: Job): Report {
  const start = performance.now();
  const bot = bots.get(job.bot) ?? newBot(job.bot);
  bots.set(job.bot, bot);
  const played = playBatch(job, (game) => reseeded(bot, botSeed(job.seed, game)));
  return { ...played, author: bot.getAuthors(), milliseconds: performance.now() - start };
}
