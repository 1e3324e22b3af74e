import { describe, expect, test } from 'vitest';
import { lineUp } from '../../machines/battle/line-up.ts';
import { loadLab, loadLabs } from '../../src/labs/registry.ts';
import { withOptions } from '../../src/labs/runs/compare.ts';
import { openExample, openRun } from '../../src/labs/runs/open-run.ts';
import { exampleOf } from '../../src/timeline/new-run.ts';

const MOST_STEPS = 3000;

/** An example with a bug on, step by step. Each moment comes with the context before it. */
async function played(id: string, example: string | undefined, options, events?: string[]) {
  const lab = await loadLab(id);
  const { run } = openExample(lab, example ? exampleOf(lab, example) : lab.examples[0]);
  const changes = { ...withOptions(run, options), maxSteps: MOST_STEPS };
  const { timeline } = openRun(lab, { ...run, ...changes, events: events ?? run.events });
  timeline.finish();
  const moments = Array.from({ length: timeline.last }, (_, step) => ({
    before: timeline.momentAt(step).context,
    ...timeline.momentAt(step + 1),
  }));
  const saying = (words: string | RegExp) => moments.filter(({ caption }) => caption.match(words));
  const line = (language: string, lineId: string) =>
    timeline.program.listing[language].find((one) => one.id === lineId).text.trim();
  return { timeline, moments, saying, line };
}

const everyBug = (await loadLabs()).flatMap((lab) => lab.bugs.map(({ id }) => [lab.id, id]));

test.each(everyBug)('%s with %s lists other code, under the same line ids', async (id, bug) => {
  const sound = (await played(id, undefined, {})).timeline.program.listing;
  const { timeline, moments } = await played(id, undefined, { bug }, []);
  const idsOf = (lines) => lines.flatMap((line) => line.id ?? []);
  expect(Object.keys(timeline.program.listing)).toEqual(Object.keys(sound));
  for (const [language, lines] of Object.entries(timeline.program.listing)) {
    expect(lines, language).not.toEqual(sound[language]);
    expect(idsOf(lines)).toEqual(idsOf(sound[language]));
    expect(moments.filter(({ line }) => line && !idsOf(lines).includes(line))).toEqual([]);
  }
});

describe('Maze', () => {
  test.each([
    ['ignores-walls', 'wall', '(0,1) is a wall, but nothing checks that'],
    ['forgets-visited', 'visited', '(1,1) was visited already, but nothing checks that'],
  ])('%s calls only an open, new square open and new', async (bug, skipped, admission) => {
    const { moments, saying, line } = await played('maze', undefined, { bug });
    for (const { before, context } of saying('open and new')) {
      expect(before.maze.isWall(...context.looking)).toBe(false);
      expect(before.marks.get(...context.looking)).toBeUndefined();
    }
    expect(saying('nothing checks')[0].caption).toContain(admission);
    expect(line('Java', skipped)).toMatch(/^\/\/ if/);
    expect(moments.some((moment) => moment.line === skipped)).toBe(false);
  });

  test.each([
    ['NSEW', 'west'],
    ['WESN', 'north'],
  ])('three directions of %s leave out %s', async (order, way) => {
    const { saying, timeline } = await played('maze', undefined, {
      bug: 'three-directions',
      order,
    });
    for (const lines of Object.values(timeline.program.listing))
      expect(lines.filter(({ text }) => /^ *\/\//.test(text)).map(({ id }) => id)).toEqual([way]);
    expect(saying(`try ${way}|all four`)).toEqual([]);
    expect(saying('only 3 ways').length).toBeGreaterThan(0);
  });

  test('with the same depth, the first call is over only once', async () => {
    const { saying, line } = await played('maze', undefined, { bug: 'same-depth' });
    expect(saying('the first call is over').map(({ context }) => context.stack)).toEqual([null]);
    expect(line('Java', 'north')).toBe('if (solveMaze(r-1, c, depth)) return true;');
  });
});

describe('Maze generator', () => {
  const dug = (bug: string) => played('maze-generator', undefined, { bug, loops: '2' });

  test('a digger is stuck only with every way tried', async () => {
    const { saying } = await dug('one-way-only');
    expect(new Set(saying('^Stuck').map(({ before }) => before.stack.top.tried))).toEqual(
      new Set([4]),
    );
    expect(saying(/^Return with \d ways? untried/).length).toBeGreaterThan(0);
  });

  test('nothing is said to be shuffled, or to make a loop, that is not', async () => {
    expect((await dug('no-shuffle')).saying('^Shuffle')).toEqual([]);
    const { saying } = await dug('keeps-the-wall');
    expect(saying('loop|open the wall between')).toEqual([]);
    expect(saying('is extra opening')).toHaveLength(2);
  });
});

describe('Battle', () => {
  const fought = (bug: string) => played('battle', 'ambush', { bug, players: 'computer' }, []);

  test('the dead are called dead as they attack, and their ticks are not idle', async () => {
    const { saying } = await fought('dead-attack');
    expect(saying('ready though dead').length).toBeGreaterThan(0);
    expect(saying('does not act')).toEqual([]);
    for (const { context } of saying('Nobody moved')) {
      const times = context.blows.toArray().map(({ time }) => time);
      expect(times).not.toContain(context.battle.getCurrentTime());
    }
  });

  test('nobody is ready only if nobody is', async () => {
    const { saying } = await fought('one-event-a-tick');
    expect(saying('passed over').length).toBeGreaterThan(0);
    for (const { context, caption } of saying('^Nobody in party')) {
      const ready = lineUp(context.battle).filter(
        ({ sheet }) => sheet.hp > 0 && sheet.timeOfMove <= context.battle.getCurrentTime(),
      );
      expect(ready.filter(({ badge }) => caption.includes(`party ${badge.party}`))).toEqual([]);
    }
  });

  test('a party with a living fighter is not called dead', async () => {
    const { caption, context, messages } = (await fought('first-fighter-only')).moments.at(-1);
    expect(context.battle.getParty1().isAlive() && context.battle.getParty2().isAlive()).toBe(true);
    expect(caption).toMatch(/^Party \d's first fighter is dead/);
    expect(messages.slice(0, 2)).toMatchObject([{ operation: 'isAlive' }, { value: 'false' }]);
  });
});

test("Battleship tells the bot's beliefs from the facts", async () => {
  const counting = await played('battleship', undefined, { bug: 'sunk-still-afloat' });
  expect(counting.saying('Afloat:')).toEqual([]);
  expect(counting.saying('still counts as afloat: 2, 3, 4, 4, 5 and 6').length).toBeGreaterThan(0);
  const short = await played('battleship', undefined, { bug: 'off-by-one' });
  expect(short.moments[1].caption).toContain(`starts with ${15 + 14} squares marked as misses`);
});

test('Dungeon says what the faulty command did, and Buy keeps its sound limit', async () => {
  const copying = await played('dungeon', undefined, { bug: 'take-copies' });
  expect(copying.saying('leaves the floor')).toEqual([]);
  expect(copying.saying('stays on the floor too')).toHaveLength(1);
  const selling = await played('dungeon', undefined, { bug: 'full-refund' });
  expect([selling.saying('80%').length, selling.saying('the full price').length]).toEqual([0, 1]);
  const { line } = await played('dungeon', undefined, { bug: 'limit-off-by-one' });
  expect([line('Pseudocode', 'take.check'), line('Pseudocode', 'buy.weight')]).toEqual([
    'if new weight ≥ limit: refuse',
    'if new weight > limit: refuse',
  ]);
});

test('Sokoban says that a crate stays, and that a screen differs, only with the bug', async () => {
  const count = async (bug: string, words: string, events?: string[]) =>
    (await played('sokoban', 'hatch', { bug }, events)).saying(words).length;
  const events = ['1 right', '1 undo', '2 left'];
  for (const [bug, words] of [
    ['undo-leaves-crate', '^Undo.*the crate stays'],
    ['undo-stays-local', "differs from the host's"],
  ])
    expect([await count('', words, events), await count(bug, words, events)]).toEqual([0, 1]);
});

test.each([
  ['take-copies', 'stays on the floor', 'add it to the pack'],
  ['full-refund', 'the full price', 'offer = price'],
])("the dungeon's %s lights the line that is wrong", async (bug, words, wrong) => {
  const { saying, line } = await played('dungeon', undefined, { bug });
  expect(line('Pseudocode', saying(words)[0].line)).toContain(wrong);
});
