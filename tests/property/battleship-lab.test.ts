import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { botSeed, dealer } from '../../machines/battleship/deal.ts';
import { drawnFleet } from '../../machines/battleship/drawing.ts';
import { DEALT } from '../../machines/battleship/examples.ts';
import type { Match } from '../../machines/battleship/match.ts';
import { squaresOf } from '../../machines/battleship/placement.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { BattleShip2, createBot } from '../../src/labs/battleship/api.ts';
import { BOT_NAMES } from '../../src/labs/battleship/bots.ts';
import { lab } from '../../src/labs/battleship/lab.ts';
import { readFleet } from '../../src/labs/battleship/read/fleet.ts';
import { readShot } from '../../src/labs/battleship/read/shot.ts';
import { lastMoment } from '../../src/timeline/run.ts';
import type { Timeline } from '../../src/timeline/timeline.ts';
import { opened } from '../support/runs.ts';

const timelineOf = (options = {}, changes = {}) =>
  opened(lab, DEALT, options, changes).timeline as Timeline<Match>;
const fleetOf = (seed: number) => dealer({ boards: 'seeded', seed })();
const squaresIn = (text: string) => readFleet(text).fleet.flatMap(squaresOf).sort();

function expectResultOrInputError(read: () => unknown) {
  try {
    expect(read()).toBeDefined();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

describe.each(BOT_NAMES)('the machine with the %s bot', (bot) => {
  test('plays the game that the engine plays', () => {
    for (const seed of [1, 2, 3, -7]) {
      const shots = new BattleShip2(createBot(bot, botSeed(seed, 4)), { seed, game: 4 }).play();
      const { context } = lastMoment(timelineOf({ bot, game: '4' }, { seed }));
      expect(lab.result(context)).toEqual({ shots, sunk: 6 });
    }
  });

  test('rebuilds the bot after a seek, hand shots and all', () => {
    const events = ['7,7', '3,4', '7,7', 'bot', '10,4', '10,6', 'bot', 'auto'];
    const [played, sought] = [0, 1].map(() => timelineOf({ bot, player: 'hand' }, { events }));
    played.finish();
    const seen = (timeline: Timeline<Match>, step: number) => {
      const { caption, context } = timeline.momentAt(step);
      return [caption, context.outlook, context.open, context.afloat];
    };
    const inOrder = Array.from({ length: played.last + 1 }, (_, step) => seen(played, step));
    for (const step of fc.sample(fc.nat(played.last), { seed: 8, numRuns: 20 }))
      expect(seen(sought, step)).toEqual(inOrder[step]);
    expect(played.calls.nesting).toBe(0);
  });

  test.each(lab.bugs)('ends, with the bug $id', ({ id }) => {
    expect(timelineOf({ bot, bug: id }).finish()).toBe('done');
  });
});

test('a bot that goes round in circles ends in a fault', () => {
  const { caption, chart } = lastMoment(timelineOf({ bug: 'forgets-misses' }));
  expect([chart().states, caption]).toEqual([['fault'], expect.stringContaining('never finishes')]);
});

test('each question has its answer among its choices, and in its reason', () => {
  const timeline = timelineOf();
  timeline.finish();
  const questions = Array.from(
    { length: timeline.last },
    (_, step) => lab.questionAt!(timeline.momentAt(step), timeline) ?? [],
  ).flat();
  expect(questions.filter(({ prompt }) => prompt.includes('sunk'))).toHaveLength(6);
  expect(questions.length).toBeGreaterThan(8);
  for (const { choices, answer, reason } of questions) {
    expect(choices).toContain(answer);
    expect(reason).toContain(answer.replace(/The (\d)-ship/, 'run of $1'));
  }
});

describe('a fleet file', () => {
  const joined = (separator: string, water: string, ship: string) => (rows: string[]) =>
    rows
      .map((row) => [...row].map((sign) => (sign === '#' ? ship : water)).join(separator))
      .join('\n');

  test.each([
    ['a drawing', joined('', '.', '#')],
    ['spaced letters', joined(' ', '~', 'S')],
    ['ones and zeros', joined('', '0', '1')],
    ['a CSV with empty water', joined(',', '', 'x')],
    ['a TSV with empty water', joined('\t', '', '1')],
    ['quoted cells', joined(';', '"0"', '"1"')],
    ["NumPy's numbers", joined(' ', '0.000e+00', '1.000e+00')],
    ['a fenced drawing', (rows: string[]) => ['```text', ...rows, '```'].join('\n')],
    [
      'a sheet with a title and empty rows',
      (rows: string[]) => {
        const empty = ','.repeat(14);
        return [`Fleet${empty}`, empty, joined(',', '0', '1')(rows), empty].join('\n');
      },
    ],
    ['a titled drawing', (rows: string[]) => `My fleet, week 6\n\n${rows.join('\n')}\n\n`],
    [
      'square numbers',
      (rows: string[]) =>
        [...rows.join('')].flatMap((sign, at) => (sign === '#' ? [at] : [])).join(' '),
    ],
  ])('may be %s', (_, write) => {
    for (let seed = 0; seed < 50; seed += 1)
      expect(squaresIn(write(drawnFleet(fleetOf(seed))))).toEqual(
        fleetOf(seed).flatMap(squaresOf).sort(),
      );
  });

  test('that is damaged gives a fleet or an input error', () => {
    const text = drawnFleet(fleetOf(1)).join('\n');
    const damaged = fc
      .tuple(
        fc.nat(text.length),
        fc.nat(20),
        fc.string({ unit: fc.constantFrom(...'#.,\n\t 019x"é😀') }),
      )
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const property = fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (one) =>
      expectResultOrInputError(() => readFleet(one)),
    );
    fc.assert(property, { seed: 8, numRuns: 1500 });
  });

  test('is refused at the place of its fault', () => {
    const rows = drawnFleet(fleetOf(1));
    const place = (line: number, column: number) =>
      expect.objectContaining({ place: { line, column } });
    expect(() => readFleet(rows.with(2, '....?..........').join('\n'))).toThrow(place(3, 5));
    expect(() => readFleet(rows.with(1, '....').join('\n'))).toThrow(place(2, 1));
    const sheet = joined(',', '0', '1')(rows);
    expect(() => readFleet(`NaN${sheet.slice(1)}`)).toThrow(place(1, 1));
    expect(() => readFleet('10 11 225')).toThrow(place(1, 7));
  });
});

test('a shot is x and then y, however it is written, and anything else is an input error', () => {
  for (const line of ['3,4', ' 3 4 ', 'Shoot 3, 4', '(x 3, y 4)', 'fire at x=3 y=4', '[3;4]'])
    expect(readShot(line)).toEqual({ type: 'SHOOT', target: { x: 3, y: 4 } });
  for (const line of ['', '3', 'y=3 x=4', '3.5,4', '15,0', '-1,0'])
    expect(() => readShot(line)).toThrow(InputError);
  const line = fc.string({ unit: fc.constantFrom(...'019-,; xy=()', 'shoot', 'bot') });
  fc.assert(
    fc.property(line, (one) => expectResultOrInputError(() => readShot(one))),
    { seed: 8, numRuns: 1000 },
  );
});
