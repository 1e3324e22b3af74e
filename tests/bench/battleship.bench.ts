import { dealer } from '../../machines/battleship/deal.ts';
import type { BattleShipBot } from '../../src/labs/battleship/api.ts';
import { folderWith } from '../support/command.ts';
import { RecountBot } from '../support/recount-bot.ts';
import { atMost, median } from './measure.ts';
import type { Row } from './measure.ts';

// The built package, which is what a user runs.
const { BattleShip2, createBot } = await import('chalkstep/battleship');

/** No bot was tuned on this seed. */
const SEED = 2026;
const GAMES = 100_000;
const ROUNDS = 7;
const TARGETS: Record<string, number | undefined> = { density: 80, fast: 78.7, best: 77.8 };

/** Makes a timer of the CPU milliseconds for 10,000 games. Dealing is not counted. */
function timer(bot: BattleShipBot, games: number) {
  const fleets = Array.from({ length: games }, dealer({ boards: 'seeded', seed: SEED }));
  return () => {
    const start = process.cpuUsage();
    for (const fleet of fleets) new BattleShip2(bot, { fleet }).play();
    const { user, system } = process.cpuUsage(start);
    return ((user + system) * 10) / games;
  };
}

export default async function* (): AsyncGenerator<Row> {
  const timers = [
    timer(new RecountBot(), 1000),
    timer(createBot('fast'), 20_000),
    timer(createBot('best'), 1000),
  ];
  // The bots take turns, so that all meet the same machine. Two rounds only warm up.
  const rounds = Array.from({ length: ROUNDS + 2 }, () => timers.map((time) => time())).slice(2);
  const [recount, fast, best] = timers.map((_, bot) => median(rounds.map((round) => round[bot])));
  yield {
    what: '10,000 games of `fast`, against a recount',
    measured: `1/${(recount / fast).toFixed(1)} (${fast.toFixed(0)} against ${recount.toFixed(0)} CPU ms)`,
    target: 'at most 1/20',
    holds: fast * 20 <= recount,
  };
  yield atMost('10,000 games of `best`, against a recount', [best, recount], 1, 'CPU ms');

  using folder = folderWith();
  const words = ['tournament', '--games', String(GAMES), '--seed', String(SEED), '--json'];
  for (const { name, mean, standardError } of folder.chalkstep(words).json().bots) {
    const target = TARGETS[name];
    yield {
      what: `Shots of \`${name}\` over 100,000 games`,
      measured: `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`,
      target: target ? `under ${target}` : 'none',
      holds: mean < (target ?? Infinity),
    };
  }
}
