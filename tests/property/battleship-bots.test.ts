import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealer } from '../../machines/battleship/deal.ts';
import { squaresOf } from '../../machines/battleship/placement.ts';
import { pointOf, squareOf } from '../../machines/battleship/rules.ts';
import { BattleShip2, createBot } from '../../src/labs/battleship/api.ts';
import type { BattleShipApi } from '../../src/labs/battleship/api.ts';
import { BOT_NAMES, newBot } from '../../src/labs/battleship/bots.ts';
import { RecountBot } from '../support/recount-bot.ts';

/** The five methods over any ships, with none of the engine. */
function plainGame(ships: number[][]) {
  const shots: number[] = [];
  const sunk = () => ships.filter((ship) => ship.every((square) => shots.includes(square))).length;
  const api: BattleShipApi = {
    shoot({ x, y }) {
      shots.push(y * 15 + x);
      return ships.flat().includes(y * 15 + x);
    },
    numberOfShipsSunk: sunk,
    allSunk: () => sunk() === ships.length,
    totalShotsTaken: () => shots.length,
    getShipSizes: () => [2, 3, 4, 4, 5, 6],
  };
  return { api, shots };
}

const fleetOf = (seed: number) => dealer({ boards: 'seeded', seed })();
const settings = { seed: 8, numRuns: 40 };

describe.each(BOT_NAMES)('the %s bot', (name) => {
  test('plays any object with the five methods as it plays the engine, one new shot a turn', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { api, shots } = plainGame(fleetOf(seed).map(squaresOf));
      const bot = createBot(name, seed);
      bot.initialize(api);
      let turns = 0;
      for (; !api.allSunk() && turns < 225; turns += 1) bot.fireShot();
      expect([shots.length, new Set(shots).size]).toEqual([turns, turns]);
      expect(new BattleShip2(createBot(name, seed), { seed }).play()).toBe(turns);
    });
    fc.assert(property, settings);
  });

  test('takes over after any shots, names each sunk ship, and aims only where its map is warm', () => {
    const property = fc.property(
      fc.nat(),
      fc.array(fc.nat(224), { maxLength: 150, size: 'max' }),
      (seed, squares) => {
        const fleet = fleetOf(seed);
        const bot = newBot(name, seed);
        const game = new BattleShip2(bot, { fleet });
        for (let turn = 0; !game.allSunk(); turn += 1) {
          const aim = bot.chooseTarget();
          if (!bot.isOpen(squareOf(aim)) || !(bot.explain(aim).heat[squareOf(aim)] > 0))
            throw new Error(`Shot ${turn + 1} is cold.`);
          const target = turn < squares.length ? pointOf(squares[turn]) : aim;
          const sunk = game.numberOfShipsSunk();
          bot.mark(target, game.shoot(target));
          if (game.numberOfShipsSunk() > sunk) expect(fleet).toContainEqual(bot.markSunk(target));
        }
        expect([bot.afloat, bot.wounded]).toEqual([[], []]);
      },
    );
    fc.assert(property, {
      ...settings,
      examples: [
        [2069629461, [198, 114, 118, 171, 156]],
        [2069629461, [198, 112, 114, 117, 116, 118, 109]],
      ],
    });
  });
});

test("the fast bot's lazy choice is always the top of a full scan", () => {
  const bot = newBot('fast');
  for (let seed = 0; seed < 60; seed += 1) {
    const game = new BattleShip2(bot, { seed });
    for (; !game.allSunk(); bot.fireShot()) {
      const aim = bot.chooseTarget();
      const { heat } = bot.explain(aim);
      expect(heat[squareOf(aim)]).toBe(Math.max(...heat));
    }
  }
});

test.each(['density', 'fast', 'best'])('the %s bot carries nothing from game to game', (name) => {
  const alone = Array.from({ length: 100 }, (_, index) =>
    new BattleShip2(createBot(name), { game: index + 1 }).play(),
  );
  expect(new BattleShip2(createBot(name)).run(100)).toEqual(alone);
});

test("the density bot shoots as the benchmark's separate recount does", () => {
  expect(new BattleShip2(createBot('density')).run(200)).toEqual(
    new BattleShip2(new RecountBot()).run(200),
  );
});
