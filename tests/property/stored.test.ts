import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'vitest';
import { openRunFile } from '../../src/labs/runs/saved-run.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { damaged, fuzz } from '../support/fuzz.ts';

const VALUES = ['null', '-1', '1e99', '0.5', '[]', '{}', '""', '"x"', 'true', '[[]]'];

/** The file with one of its values replaced, so that it is still JSON. */
const mistyped = (text: string) => {
  const places = [...text.matchAll(/(?<=: |\n +)(-?\d+|"[^"\n]*"|true|false)(?=,?\n)/g)];
  return fc
    .tuple(fc.constantFrom(...places), fc.constantFrom(...VALUES))
    .map(
      ([{ index, 0: old }, value]) => text.slice(0, index) + value + text.slice(index + old.length),
    );
};

test.each(readdirSync('tests/golden').filter((name) => name.endsWith('.run.json')))(
  'a damaged %s opens and plays, or gets a clear error',
  (name) => {
    const text = readFileSync(`tests/golden/${name}`, 'utf8');
    return fuzz(
      fc.oneof(damaged(text, ['"', ',', '9']), mistyped(text)),
      async (changed) => {
        const { timeline } = await openRunFile(changed);
        timeline.recordTo(300);
        timeline.momentAt(timeline.last);
      },
      120,
    );
  },
);

test('a damaged feature is read, or gets a clear error', () =>
  fuzz(
    damaged(readFileSync('features/maze/assignment.feature', 'utf8'), [
      '\n',
      '"""',
      '|',
      'Scenario:',
      '@',
      '# language: xx\n',
    ]),
    (text) => parseFeature('a.feature', text, () => true),
  ));
