import { expect, test } from 'vitest';
import { loadLab } from '../../src/labs/registry.ts';
import { partnerOf } from '../../src/labs/runs/compare.ts';
import { firstDifference } from '../../src/labs/runs/first-difference.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { opened } from '../support/runs.ts';
import { BOT, SOLVER } from '../support/students.ts';
import { studentRun } from '../support/traces.ts';

async function example(id: string) {
  const lab = await loadLab(id);
  return openExample(lab, lab.examples[0]);
}

/** The captions of both runs at the step where they part. */
async function parting(one, options = {}, seed?: number) {
  const other = partnerOf(one, { options, seed });
  const step = await firstDifference(one, other, async () => {});
  const captionIn = ({ timeline }) => (timeline.has(step) ? timeline.momentAt(step).caption : '');
  return step === undefined ? undefined : { step, first: captionIn(one), second: captionIn(other) };
}

test.each([
  ['maze', { algorithm: 'bfs' }, 'First show where we are', 'Put (1,1) in the queue'],
  ['maze', { algorithm: 'astar' }, 'First show where we are', ''],
  ['maze', { bug: 'ignores-walls' }, '(0,1) is a wall: back', '(0,1) is a wall, but'],
  ['maze', { bug: 'same-depth' }, 'try north', 'try north'],
  ['maze-generator', { bug: 'keeps-the-wall' }, 'open the wall between', 'leave the wall'],
  ['maze-generator', { bug: 'no-west-walls' }, 'blocked to the west', 'is built'],
  ['dungeon', { bug: 'take-copies' }, 'leaves the floor', 'stays on the floor'],
  ['battle', { bug: 'first-fighter-only' }, 'Both parties are alive', 'first fighter is dead'],
  ['battleship', { bot: 'hunt' }, 'Aim at (x 5, y 5)', 'drawn by lot'],
  ['battleship', { bug: 'sunk-still-afloat' }, 'Afloat:', 'still counts'],
  // Its second step has another caption, but it shoots as before until the edge matters.
  ['battleship', { bug: 'off-by-one' }, 'Aim at', 'Aim at'],
])('%s against %j parts in a deed', async (id, options, first, second) => {
  expect(await parting(await example(id), options)).toMatchObject({
    first: expect.stringContaining(first),
    second: expect.stringContaining(second),
  });
});

test('Battle parts at the pick of another enemy, and not at other words for the dead', async () => {
  const lab = await loadLab('battle');
  const melee = openExample(lab, lab.examples.at(-1));
  const picks = await parting(melee, {}, 2);
  expect([picks.first, picks.second]).toEqual(
    new Array(2).fill(expect.stringContaining('picks an enemy')),
  );
  expect((await parting(melee, { bug: 'dead-attack' })).second).toContain('ready though dead');
});

test('runs that do the same never part, even if one is stopped at its limit', async () => {
  expect(await parting(await example('battleship'), { fleet: 'shown' })).toBeUndefined();
  const row = `S${'.'.repeat(70)}\n`;
  const field = opened(
    await loadLab('maze'),
    `${row}${row.replace('S', '.').repeat(70)}${'.'.repeat(70)}E`,
    { algorithm: 'bfs' },
  );
  expect(await parting(field, { bug: 'same-depth' })).toBeUndefined();
  expect(field.timeline.last).toBeGreaterThan(20_000);
});

test("a student's run parts from the lab's own at its first other move", async () => {
  const maze = await example('maze');
  const beside = async (code: string, own = maze) => parting(await studentRun(code, own));
  expect(await beside(SOLVER)).toBeUndefined();
  const showsLate = SOLVER.replace('showPosition(r, c, depth);', '').replace(
    'visited[r][c] = true;',
    '$& showPosition(r, c, depth);',
  );
  expect(await beside(showsLate)).toBeUndefined();
  const eastFirst = SOLVER.replace('r - 1, c,', 'r, c + 1,').replace(
    '||\n    solveMaze(r, c + 1,',
    '|| solveMaze(r - 1, c,',
  );
  expect((await beside(eastFirst)).first).toBe('(1,2), at depth 1, is open and new.');
  expect((await beside(SOLVER.replaceAll('depth + 1', 'depth + 2'))).first).toContain('illegal');
  expect((await beside(BOT, await example('battleship'))).first).toContain('Shot 1 at (x 0, y 0)');
});
