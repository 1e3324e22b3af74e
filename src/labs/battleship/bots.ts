import type { Bot } from '../../../machines/battleship/classes/bot.ts';
import { DensityBot } from '../../../machines/battleship/classes/density-bot.ts';
import { HuntBot } from '../../../machines/battleship/classes/hunt-bot.ts';
import { ParityBot } from '../../../machines/battleship/classes/parity-bot.ts';
import { RandomBot } from '../../../machines/battleship/classes/random-bot.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import { lifeline } from '../../../machines/kit/observe.ts';
import type { Participant } from '../../../machines/kit/observe.ts';
import { capitalised, listed, quoted } from '../../../machines/kit/words.ts';
import { BestBot } from './classes/best-bot.ts';
import { FastBot } from './classes/fast-bot.ts';

/** The ladder, from the weakest bot to the strongest. */
export const BOTS = {
  random: RandomBot,
  hunt: HuntBot,
  parity: ParityBot,
  density: DensityBot,
  fast: FastBot,
  best: BestBot,
};

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as readonly BotName[];

export function parseBotName(text: string): BotName {
  const name = BOT_NAMES.find((one) => one === text.trim().toLowerCase());
  if (name) return name;
  throw new InputError(`there is no bot ${quoted(text)}`, `choose ${listed(BOT_NAMES, 'or')}`);
}

/** The seed matters only to the bots that draw lots. */
export function newBot(name: string, seed = 1): Bot {
  return reseeded(new BOTS[parseBotName(name)](), seed);
}

/** A bot with its name in the sequence diagram. */
export function labBot(name: BotName, seed: number): Bot & Participant {
  return Object.assign(newBot(name, seed), { [lifeline]: `bot:${capitalised(name)}Bot` });
}

export function reseeded(bot: Bot, seed: number): Bot {
  if (bot instanceof RandomBot) bot.reseed(seed);
  return bot;
}

/** What a result calls one of these bots, so that nobody takes it for a student's. */
export function builtInName(bot: string): string {
  return `the built-in ${bot} bot`;
}
