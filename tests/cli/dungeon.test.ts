import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

const sending = (...lines: string[]) => lines.flatMap((line) => ['--send', line]);

test('run --json gives one reply for each line sent', () => {
  using folder = folderWith();
  const lines = sending('go north', '', 'west', 'buy lantern');
  const { json, status } = folder.chalkstep(['run', 'dungeon', '--json', ...lines]);
  expect(status).toBe(0);
  expect(json()).toMatchObject({ lab: 'dungeon', status: 'waiting' });
  expect(json().result).toEqual({
    location: 'Market Stall',
    gold: 85,
    inventory: ['lantern'],
    finished: false,
    replies: [
      expect.stringMatching(/^Courtyard/),
      expect.stringContaining('Type "help"'),
      expect.stringMatching(/^Market Stall/),
      'You buy the lantern for 15 gold, and have 85 left.',
    ],
  });
});

test("a user's world, saved by Windows, is played from the keyboard", () => {
  const world = '\uFEFF{\r\n"locations": [{ "name": "Café", "items": [{ "name": "bun" }] }]\r\n}';
  using folder = folderWith({ 'cafe.json': Buffer.from(world, 'utf16le') });
  const { out, status } = folder.chalkstep(
    ['run', 'dungeon', 'cafe.json', '--play'],
    'take bun\nquit\nlook\n',
  );
  expect(status).toBe(0);
  expect(out).toMatch(/Café.*You take the bun.*Goodbye.*Quit in the Café after 2 turns/s);
});

test('a fault in a world is reported with its file, line and column', () => {
  const world = '{ "locations": [\n  { "name": "Hall", "exits": { "north": "Hal" } }\n] }';
  using folder = folderWith({ 'bad.json': world });
  const { out, err, status } = folder.chalkstep(['run', 'dungeon', 'bad.json']);
  expect([status, out]).toEqual([2, '']);
  expect(err).toContain('bad.json:2:41: the exit north of "Hall" leads to "Hal"');
});

test("a world's text cannot send escape codes to the terminal", () => {
  const locations = [{ name: 'Hall\u001b[2J', description: '\u001b]0;title\u0007' }];
  using folder = folderWith({ 'world.json': JSON.stringify({ locations }) });
  const { out } = folder.chalkstep(['run', 'dungeon', 'world.json', '--send', 'look']);
  expect(out).toContain('Hall');
  expect(out).not.toContain('\u001b');
});

test('the item-management scenario yields its sequence diagram', () => {
  using folder = folderWith();
  const feature = `${process.cwd()}/features/dungeon/item-management.feature`;
  expect(folder.chalkstep(['test', feature, '--runs', 'runs']).status).toBe(0);
  const [run] = readdirSync(`${folder.path}/runs`);
  folder.chalkstep(['export', `runs/${run}`, '--view', 'sequence', '-o', 'items.svg']);
  const svg = folder.read('items.svg');
  expect(svg).toContain('between Player, master, handler, parser, look, shop');
  expect([...svg.matchAll(/>handleTurn\(&quot;(.*?)&quot;\)</g)].map(([, line]) => line)).toEqual([
    'look',
    'look at lantern',
    'buy lantern',
    'sell boots',
    'inventory',
  ]);
});

test('the item-management example is exported by its name, with a drop, a take and a key in use', () => {
  using folder = folderWith();
  const run = (...words: string[]) => folder.chalkstep(['run', 'dungeon', '--demo', ...words]);
  expect(run('--example', 'item-management', '-o', 'i.run.json').out).toMatch(
    /drop the lantern.*take the lantern.*unlock the shed door/s,
  );
  folder.chalkstep(['export', 'i.run.json', '--view', 'sequence', '-o', 'items.svg']);
  for (const command of ['Look', 'Buy', 'Sell', 'Inventory', 'Drop', 'Take', 'Unlock'])
    expect(folder.read('items.svg')).toContain(`: ${command}Command`);
  expect(run('i.run.json')).toMatchObject({
    status: 2,
    err: expect.stringContaining('no recorded game'),
  });
});

test('the bundled scenarios pass, and catch every classic bug', () => {
  using folder = folderWith();
  const { out, status } = folder.chalkstep(['test', `${process.cwd()}/features/dungeon`, '--bugs']);
  expect(status).toBe(0);
  expect(out).toContain('4 of 4 bugs caught');
});
