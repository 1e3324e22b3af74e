import { describe, expect, test } from 'vitest';
import { dealer } from '../../machines/battleship/deal.ts';
import { JavaRandom } from '../../machines/battleship/java-random.ts';
import { BattleShip2, CellState, createBot, GameFault } from '../../src/labs/battleship/api.ts';
import type { BattleShipApi, BattleShipBot, Point } from '../../src/labs/battleship/api.ts';
import { bannerOf } from '../../src/labs/battleship/tournament/banner.ts';
import { dealBatch, playBatch } from '../../src/labs/battleship/tournament/batch.ts';
import { shotMarks, timeMarks } from '../../src/labs/battleship/tournament/marks.ts';
import { standingOf } from '../../src/labs/battleship/tournament/statistics.ts';

function botThat(fire: (game: BattleShipApi) => void): BattleShipBot {
  let game: BattleShipApi;
  return {
    initialize: (given) => (game = given),
    getAuthors: () => 'A test',
    fireShot: () => fire(game),
  };
}

const sweeper = () =>
  botThat((game) =>
    game.shoot({ x: game.totalShotsTaken() % 15, y: Math.floor(game.totalShotsTaken() / 15) }),
  );

describe('the engine', () => {
  test("draws java.util.Random's numbers", () => {
    const random = new JavaRandom(42);
    expect(Array.from({ length: 6 }, () => random.nextInt(10))).toEqual([0, 3, 8, 4, 0, 5]);
  });

  test('plays the classic boards in order, and initializes the bot before each', () => {
    const bot = sweeper();
    const { initialize } = bot;
    let starts = 0;
    bot.initialize = (game) => initialize(((starts += 1), game));
    const shots = new BattleShip2(bot, { boards: 'classic' }).run(10_000);
    // A sweep ends on a board's highest square: 223 on the first, and 222 on the last.
    expect([shots[0], shots[9999], starts]).toEqual([224, 223, 10_000]);
  });

  test('shows a bot nothing but its methods, and no array that it could change', () => {
    const game = new BattleShip2(sweeper());
    game.getShipSizes().pop();
    expect(Reflect.ownKeys(game)).toEqual([]);
    expect(game.getShipSizes()).toEqual([2, 3, 4, 4, 5, 6]);
    expect(`${CellState.Empty} ${CellState.Hit} ${CellState.Miss}`).toBe('Empty Hit Miss');
  });

  test.each([{ x: 15, y: 0 }, { x: 0, y: -1 }, { x: 0.5, y: 0 }, { x: NaN, y: 0 }, {}])(
    'ends the game at the shot %j',
    (shot) => {
      const game = new BattleShip2(botThat((api) => api.shoot(shot as Point)));
      expect(() => game.play()).toThrow(/is off the board/);
      expect(() => game.shoot({ x: 0, y: 0 })).toThrow(GameFault);
    },
  );

  test.each<[string, (game: BattleShipApi) => void, RegExp]>([
    ['never shoots', () => undefined, /never finishes: 10,000 turns/],
    ['repeats one shot', (game) => game.shoot({ x: 0, y: 0 }), /never finishes/],
    [
      'loops in one turn',
      (game) => {
        for (;;) game.shoot({ x: 0, y: 0 });
      },
      /10,000 shots/,
    ],
    ['passes no point', (game) => game.shoot(3 as never), /pass one point/],
    ['hides its fault', (game) => expect(() => game.shoot({ x: 99, y: 0 })).toThrow(), /x 99/],
  ])('ends the game of a bot that %s', (_, fire, fault) => {
    expect(() => new BattleShip2(botThat(fire)).play()).toThrow(fault);
  });

  test('refuses options that it cannot use', () => {
    const fleet = dealer({ boards: 'classic', seed: 1 })();
    const withOptions = (options: object) => () => new BattleShip2(sweeper(), options);
    expect(withOptions({ boards: 'modern' })).toThrow('choose seeded or classic');
    expect(withOptions({ seed: 0.5 })).toThrow('give a whole number');
    expect(withOptions({ game: 0 })).toThrow('from 1 to 1,000,000');
    expect(withOptions({ fleet: fleet.slice(1) })).toThrow('ships of 5, 4, 4, 3, 2;');
    expect(withOptions({ fleet: fleet.with(5, { ...fleet[0], length: 2 }) })).toThrow('touches');
    expect(withOptions({ fleet: fleet.with(0, { ...fleet[0], x: 14, y: 14 }) })).toThrow('leaves');
    expect(() => createBot('clever')).toThrow('choose random, hunt');
    expect(() => createBot('fast').fireShot()).toThrow('call initialize');
  });
});

describe('a tournament', () => {
  const entry = { name: 'mine', author: 'Ada', faults: [], milliseconds: 5 };

  test('loses only the game in which a fault happens, and says so', () => {
    const batch = dealBatch(dealer({ boards: 'classic', seed: 1 }), 1, 3);
    const stray = botThat((game) => game.shoot({ x: -1, y: 0 }));
    const played = playBatch(batch, (game) => (game === 2 ? stray : sweeper()));
    expect([...played.shots].map(Boolean)).toEqual([true, false, true]);
    expect(standingOf({ ...entry, ...played }).games).toBe(2);
    expect(bannerOf({ ...entry, ...played })).toMatch(/Faults +: 1 game; in game 2, the shot at/);
  });

  test('gives the mean, its standard error and the range', () => {
    const standing = standingOf({ ...entry, shots: Uint16Array.of(70, 80, 90, 100) });
    expect(standing).toMatchObject({ games: 4, mean: 85, min: 70, max: 100 });
    expect(standing.standardError).toBeCloseTo(6.455, 3);
  });

  test("gives the assignment's marks, with each limit in the band below", () => {
    const means = [84.99, 85, 95, 102, 110, 125, 150, 179.99, 180];
    expect(means.map(shotMarks)).toEqual([9, 7, 5, 4, 3, 2, 1, 1, 0]);
    expect([999, 1000, 1499, 1500].map((time) => timeMarks(time, 1000))).toEqual([2, 1, 1, 0]);
  });
});
