import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAB_IDS } from '../../src/labs/registry.ts';
import { openRunFile } from '../../src/labs/saved-run.ts';

const names = readdirSync('tests/golden').filter((name) => name.endsWith('.run.json'));
const textOf = (name: string) => readFileSync(`tests/golden/${name}`, 'utf8');

test('every lab has a golden run', () => {
  expect(new Set(names.map((name) => JSON.parse(textOf(name)).lab))).toEqual(new Set(LAB_IDS));
});

test.each(names)('%s opens, and ends as it did when it was saved', async (name) => {
  expect((await openRunFile(textOf(name))).check()).toBeUndefined();
});

test('a replay that differs says so', async () => {
  const edited = textOf('maze.v1.run.json').replace('NSEW', 'WESN');
  expect((await openRunFile(edited)).check()).toContain('differs from the saved run');
});

test('a file from a later version is refused with the mend', async () => {
  const later = textOf('maze.v1.run.json').replace('"version": 1', '"version": 99');
  await expect(openRunFile(later)).rejects.toThrow('update Chalkstep');
});
