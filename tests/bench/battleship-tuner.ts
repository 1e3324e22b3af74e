// `npx tsx tests/bench/battleship-tuner.ts [ROUNDS] [FILE]` tunes the best bot by an evolution strategy,
// from the numbers in FILE or in src/labs/battleship/search/tuning.ts, and writes them to FILE.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dealer } from '../../machines/battleship/deal.ts';
import { BestBot } from '../../src/labs/battleship/classes/best-bot.ts';
import { FastBot } from '../../src/labs/battleship/classes/fast-bot.ts';
import { tablesFor } from '../../src/labs/battleship/search/score-tables.ts';
import { TUNINGS } from '../../src/labs/battleship/search/tuning.ts';
import type { Tuning, Tunings } from '../../src/labs/battleship/search/tuning.ts';
import { LuckMeter } from './battleship-luck.ts';

const [rounds = '100', file = '.cache/battleship-tuning.json'] = process.argv.slice(2);
const PAIRS = 50;
const GAMES = 20;
const RATE = Number(process.env.RATE ?? 1);

/** How far each number is nudged: about as far as changes the mean by a hundredth of a shot. */
// prettier-ignore
const NUDGES: Tuning = {
  lengthPower: 0.35, split: 0.2, balance: 0.15, offColour: 0.05,
  near01: 0.035, near02: 0.025, near03: 0.02, near11: 0.025, near12: 0.012, near13: 0.012,
  near22: 0.015, near23: 0.008, near33: 0.01, ring0: 0.06, ring1: 0.04, ring2: 0.03,
  worth: 0.1, worthSlope: 0.2, worthPerShip: 0.05,
};

const start: Tunings = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : TUNINGS;
const stages = Object.keys(TUNINGS) as (keyof Tunings)[];
const names = Object.keys(NUDGES) as (keyof Tuning)[];
const bot = new BestBot();

// Luck is much the same for any good bot, so the meter learns it from the fast one.
const meter = new LuckMeter();
const [teacher, lessons] = [new FastBot(), dealer({ boards: 'seeded', seed: 2 ** 32 })];
for (let game = 0; game < 40_000; game += 1)
  meter.learn(meter.play(teacher, lessons()), 0.2 / (1 + game / 4000));

/** The starting numbers, each moved by so many nudges. */
function moved(offsets: number[]) {
  const tuningOf = (stage: keyof Tunings, row: number) =>
    names.map((name, column) => {
      const value = start[stage][name] + NUDGES[name] * offsets[row * names.length + column];
      return [name, Math.round(value * 1000) / 1000];
    });
  const entries = stages.map((stage, row) => [stage, Object.fromEntries(tuningOf(stage, row))]);
  return Object.fromEntries(entries) as Tunings;
}

function meanShots(offsets: number[], seed: number) {
  bot.tablesOf = tablesFor(moved(offsets));
  const fleets = Array.from({ length: GAMES }, dealer({ boards: 'seeded', seed }));
  return fleets.reduce((sum, fleet) => sum + meter.play(bot, fleet), 0) / GAMES;
}

let centre = new Array<number>(stages.length * names.length).fill(0);
let average = centre;
for (let round = 1; round <= Number(rounds); round += 1) {
  let next = centre;
  let mean = 0;
  for (let pair = 0; pair < PAIRS; pair += 1) {
    // Tuning plays seeds above 2^32 only, so that the small ones stay fair for reports.
    const seed = Math.floor(2 ** 32 + Math.random() * 2 ** 40);
    const signs = centre.map(() => (Math.random() < 0.5 ? -1 : 1));
    const [plus, minus] = [1, -1].map((way) =>
      meanShots(
        centre.map((offset, index) => offset + way * signs[index]),
        seed,
      ),
    );
    next = next.map((offset, index) => offset - (RATE * signs[index] * (plus - minus)) / 2 / PAIRS);
    mean += (plus + minus) / 2 / PAIRS;
  }
  centre = next;
  // The centre wanders with the noise; its recent average is steadier.
  const share = Math.min(1, 3 / round);
  average = average.map((offset, index) => offset + share * (centre[index] - offset));
  writeFileSync(file, JSON.stringify(moved(average)));
  console.log(`Round ${round}: ${mean.toFixed(2)} shots while nudged`);
}
