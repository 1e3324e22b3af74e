import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column } from '../../src/timeline/column.ts';

/** Two packed chunks, and part of a third. */
const LENGTH = 4200;
const SEEDED = { seed: 1, numRuns: 200 };

const ofAnyWidth = fc.tuple(fc.integer(), fc.nat(31)).map(([value, dropped]) => value >> dropped);

const series = fc
  .record({
    first: ofAnyWidth,
    rise: fc.oneof(fc.double({ min: -5, max: 5, noNaN: true }), ofAnyWidth),
    noise: fc.array(ofAnyWidth, { minLength: 1, maxLength: 7 }),
    dropped: fc.nat(31),
  })
  .map(({ first, rise, noise, dropped }) =>
    Int32Array.from(
      { length: LENGTH },
      (_, at) => first + rise * at + (noise[at % noise.length] >> dropped),
    ),
  );

function columnOf(values) {
  const column = new Column();
  for (const value of values) column.push(value);
  return column;
}

const firstWrong = (column, values) => values.findIndex((value, at) => column.at(at) !== value);

test('a column gives back any 32-bit integers', () => {
  fc.assert(
    fc.property(series, (values) => {
      expect(firstWrong(columnOf(values), values)).toBe(-1);
    }),
    SEEDED,
  );
});

test('a change, small or large, leaves every other value as it was', () => {
  const changes = fc.array(fc.tuple(fc.nat(LENGTH - 1), ofAnyWidth));
  fc.assert(
    fc.property(series, changes, (first, all) => {
      const [column, values] = [columnOf(first), first.slice()];
      for (const [at, more] of all) {
        values[at] += more;
        column.set(at, values[at]);
      }
      expect(firstWrong(column, values)).toBe(-1);
    }),
    SEEDED,
  );
});
