import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLabs } from '../../src/labs/registry.ts';
import { readLink, unpackRun, writeLink } from '../../src/labs/runs/link.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { openPortable, portableOf } from '../../src/labs/runs/portable-run.ts';
import { pack, unpack } from '../../src/timeline/packed.ts';
import { outcomeOf } from '../../src/timeline/run.ts';
import { damaged, fuzz } from '../support/fuzz.ts';

const golden = readFileSync('tests/golden/link.v1.txt', 'utf8').trim().split('?')[1];
const sight = { step: 3, tab: 'class', panels: ['code'], hidden: [], folded: false };

test('a link of version 1 opens the moment that it was made at', async () => {
  const link = readLink(golden);
  expect(link.sight).toMatchObject({ step: 9, side: 'predict', tab: 'sequence' });
  const { timeline } = await openPortable(unpackRun(link.run));
  expect(timeline.momentAt(9).caption).toBe('(2,1) is open and new: mark it visited.');
});

test("each lab's example comes back from its link", async () => {
  for (const lab of await loadLabs()) {
    const opened = openExample(lab, lab.examples[0]);
    const link = readLink(
      writeLink(lab.id, { run: pack(portableOf(opened)), sight }).split('?')[1],
    );
    expect(link.sight).toEqual(sight);
    expect(outcomeOf(lab, (await openPortable(unpackRun(link.run))).timeline)).toEqual(
      outcomeOf(lab, opened.timeline),
    );
  }
});

test('a link survives a mail that wraps it, and the end of a sentence', () => {
  expect(readLink(`${golden.slice(0, 70)}%0D%0A${golden.slice(70)}).`)).toEqual(readLink(golden));
});

test('a later version is refused with the mend', () => {
  expect(() => readLink(`2${golden.slice(1)}`)).toThrow('update Chalkstep');
});

test('a link that inflates past 10 MB is refused', () => {
  expect(() => unpack(pack('a'.repeat(11 * 2 ** 20)))).toThrow('more than 10 MB');
});

test('a damaged link is refused, or else is read whole', async () => {
  const whole = [readLink(golden).sight, unpackRun(readLink(golden).run)];
  await fuzz(damaged(golden, ['.', 'A', '%']), (query) => {
    const link = readLink(query);
    expect([link.sight, unpackRun(link.run)]).toEqual(whole);
  });
});
