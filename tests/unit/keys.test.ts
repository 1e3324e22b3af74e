import { expect, test } from 'vitest';
import { keyGroups } from '../../src/app/key-table.ts';
import { loadLabPage } from '../../src/app/lab-pages.ts';
import { LAB_IDS } from '../../src/labs/registry.ts';

const repeated = (keys: string[]) => keys.filter((key, index) => keys.indexOf(key) !== index);

test.each(LAB_IDS)('in %s no key does two things, and everything has a key', async (lab) => {
  const groups = keyGroups(await loadLabPage(lab));
  const keysOf = (some: typeof groups) =>
    some.flatMap(({ uses }) => uses.flatMap(({ keys }) => keys));
  expect(repeated(keysOf(groups.filter(({ comesFirst }) => !comesFirst)))).toEqual([]);
  for (const group of groups) {
    expect(repeated(keysOf([group]))).toEqual([]);
    expect(group.uses.filter(({ keys }) => keys.length === 0)).toEqual([]);
  }
});
