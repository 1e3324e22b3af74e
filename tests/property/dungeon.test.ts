import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locationOf } from '../../machines/dungeon/classes/player.ts';
import { DIRECTIONS } from '../../machines/dungeon/directions.ts';
import type { Game } from '../../machines/dungeon/game.ts';
import { weightOf } from '../../machines/dungeon/world.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { changesBetween } from '../../src/labs/dungeon/changes.ts';
import { lab } from '../../src/labs/dungeon/lab.ts';
import type { Lab } from '../../src/labs/lab.ts';
import { featureText } from '../../src/spec/scenario-text.ts';
import { CORNER_SHOP, played, runFeature } from '../support/dungeon.ts';
import { drawnSvg } from '../support/figures.ts';

const SEEDED = { seed: 7, numRuns: 100 };
const NAMES = ['key', 'rope', 'red gem', 'blue gem', 'the "Crown"', 'anvil'];

/** Two rooms and a door, small enough that random lines often do something. */
const worlds = fc
  .array(fc.record({ weight: fc.nat(7), price: fc.nat(90) }), { minLength: 6, maxLength: 6 })
  .map((facts) => {
    const items = facts.map((fact, index) => ({ name: NAMES[index], ...fact }));
    const exits = { east: { to: 'Vault', key: 'key', locked: facts[0].price % 2 === 0 } };
    return JSON.stringify({
      inventory: items.slice(0, 1),
      locations: [
        { name: 'Stall', exits, items: items.slice(1, 3), shop: items.slice(3, 5) },
        { name: 'Vault', items: items.slice(5) },
      ],
    });
  });

const command = (verbs: string[], nouns: string[]) =>
  fc.tuple(fc.constantFrom(...verbs), fc.constantFrom(...nouns)).map((words) => words.join(' '));
const line = fc.oneof(
  { weight: 6, arbitrary: command(['take', 'drop', 'buy', 'sell'], [...NAMES, 'gem', '']) },
  { weight: 3, arbitrary: command(['go', 'lock', 'unlock', 'look'], ['east', 'west', 'door']) },
  { weight: 1, arbitrary: fc.oneof(fc.string(), fc.string({ unit: 'binary' })) },
);
const scripts = fc.array(line, { maxLength: 40, size: 'max' });

function everyItem(game: Game) {
  const places = game.world.rooms.map(({ id }) => locationOf(game, id));
  const lying = places.flatMap(({ floor, wares }) => [...floor.items, ...wares]);
  return [...game.pack, ...lying].map(({ name }) => name).sort();
}

/** The game before the first line, and after each. */
function turnsOf(world: string, lines: string[], options = {}) {
  const { timeline, game } = played(world, lines, options);
  const earlier = timeline.events.map((_, turn) => timeline.momentAt(timeline.stepBefore(turn)));
  return [...earlier.map(({ context }) => context), game];
}

const conservation = (options = {}) =>
  fc.property(worlds, scripts, (world, lines) => {
    for (const game of turnsOf(world, lines, options)) {
      expect(everyItem(game)).toEqual(NAMES.toSorted());
      expect(game.gold).toBeGreaterThanOrEqual(0);
      expect(weightOf(game.pack)).toBeLessThanOrEqual(10);
    }
  });

test('no lines make or destroy an item, make gold negative or overload the player', () => {
  fc.assert(conservation(), SEEDED);
});

test('that property finds the take that leaves a copy', () => {
  const options = { ...SEEDED, endOnFailure: true };
  expect(fc.check(conservation({ bug: 'take-copies' }), options).failed).toBe(true);
});

test('each line gets one reply, and changes the game only if the reply says so', () => {
  const success = /^You (take|drop|buy|sell|lock|unlock) |^(Stall|Vault)\./;
  fc.assert(
    fc.property(worlds, scripts, (world, lines) => {
      const games = turnsOf(world, lines);
      games.slice(1).forEach((after, turn) => {
        expect(after.replies.length).toBe(turn + 1);
        const changed = changesBetween(games[turn], after).length > 0;
        const looked = after.turn?.command?.id === 'look';
        expect(changed).toBe(!looked && success.test(after.replies.get(turn)!));
      });
    }),
    SEEDED,
  );
});

test('any game is recorded as a scenario that passes', async () => {
  const vocabulary = await lab.vocabulary();
  await fc.assert(
    fc.asyncProperty(worlds, scripts, async (world, lines) => {
      const { run, timeline, gold } = played(world, lines);
      const steps = vocabulary.record(run, timeline);
      expect(steps).toContainEqual({ keyword: 'Then', text: `the adventurer has ${gold} gold` });
      const text = featureText('Recorded', [{ name: 'A game', steps }]);
      expect(await runFeature(text)).toEqual({ status: 'passed' });
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

function isRead(text: string) {
  try {
    lab.read(text, {});
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect((error as InputError).place?.line).toBeGreaterThan(0);
    return false;
  }
}

test('a damaged file is a playable world, or an input error with a place', () => {
  const patch = fc.oneof(fc.string(), fc.json({ maxDepth: 1 }), fc.constantFrom(...'{}[]",:\\/\n'));
  fc.assert(
    fc.property(fc.nat(CORNER_SHOP.length), fc.nat(30), patch, (at, cut, inserted) => {
      const text = CORNER_SHOP.slice(0, at) + inserted + CORNER_SHOP.slice(at + cut);
      if (isRead(text)) expect(played(text, ['look', 'east']).replies).toHaveLength(2);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('any tangle of exits is refused, or can be walked and drawn', async () => {
  const direction = fc.constantFrom(...DIRECTIONS);
  const exit = fc.record({ to: fc.constantFrom('R0', 'R1', 'R2', 'R3'), oneWay: fc.boolean() });
  const tangle = fc.array(fc.dictionary(direction, exit, { maxKeys: 3 }), {
    minLength: 4,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(tangle, fc.array(direction, { size: 'medium' }), async (all, walk) => {
      const locations = all.map((exits, id) => ({ name: `R${id}`, exits }));
      const text = JSON.stringify({ locations });
      if (!isRead(text)) return;
      const { timeline, game } = played(text, walk);
      for (const { passages } of game.world.rooms)
        expect(new Set(passages.map((one) => one.direction)).size).toBe(passages.length);
      const svg = await drawnSvg((lab as Lab).board, timeline, timeline.last);
      expect(svg).toContain('class="room here"');
    }),
    SEEDED,
  );
});
