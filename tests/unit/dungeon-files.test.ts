import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';
import { readWorld } from '../../src/labs/dungeon/read/read-world.ts';
import { unreachableWarnings } from '../../src/labs/dungeon/read/unreachable.ts';
import { played, SILENT_BELL } from '../support/dungeon.ts';

const worldOf = (...locations: object[]) => JSON.stringify({ locations });

// A ^ marks the place that the error must name.
test.each([
  ['^', 'the file is empty'],
  ['^[]', 'the world must be an object'],
  ['^{}', 'the world needs "locations"'],
  ['{"locations": ^[]}', 'the world has no locations'],
  ['{"locations": [\n{"name": "A"}\n^{"name": "B"}]}', 'a missing comma'],
  ['{"locations": [{"name": "A"}^', 'cut short'],
  ['{^“locations”: []}', 'straight quote'],
  ['{"locations": [{"name": "Hall", ^"exist": {}}]}', 'did you mean "exits"?'],
  ['{"locations": [{"name": "Hall"}, {"name": ^"the hall"}]}', 'already one location'],
  ['{"locations": [{"name": "Hall", "exits": {^"nrth": "Hall"}}]}', 'did you mean "north"?'],
  ['{"locations": [{"name": "Hall",\n "exits": {"n": ^"Loft"}}]}', 'no such location'],
  ['{"locations": [{"name": "H", "exits": {"n": {"to": "H", "key": ^"k"}}}]}', 'no such item'],
  ['{"locations": [{"name": "H", "exits": {"n": ^{"to": "H", "locked": true}}}]}', 'with no key'],
  ['{"locations": [{"name": "H", "items": [{"name": "x", "weight": ^-1}]}]}', 'from 0 to'],
  ['{"locations": [{"name": "H", "items": [{"name": ^"north"}]}]}', 'read as a direction'],
  ['{"gold": ^null, "locations": [{"name": "Hall"}]}', 'a whole number'],
  ['{"gold": ^1.5, "locations": [{"name": "Hall"}]}', 'a whole number'],
  ['{"gold": 1, ^"Gold": 2, "locations": [{"name": "Hall"}]}', 'given twice'],
  ['{"start": ^"Hal", "locations": [{"name": "Hall"}]}', 'did you mean "Hall"?'],
  ['{"goal": ^{"location": "H"}, "locations": [{"name": "H"}]}', 'before the game begins'],
  [`{"title": ${'['.repeat(100)}^${'['.repeat(9000)}`, 'nested over 100 deep'],
])('fault %# is refused at its place', (marked, words) => {
  const before = marked.slice(0, marked.indexOf('^')).split('\n');
  const place = { line: before.length, column: before.at(-1)!.length + 1 };
  const read = () => readWorld(marked.replace('^', ''));
  expect(read).toThrow(InputError);
  expect(read).toThrow(expect.objectContaining({ message: expect.stringContaining(words), place }));
});

test('comments, last commas, other spellings of a field and quoted numbers are read', () => {
  const typed = `// Mine\n{ "Weight_Limit": "3", /* soon */ "LOCATIONS": [{ "name": "Hall", },], }`;
  expect(readWorld(typed)).toEqual(readWorld('{"weightLimit":3,"locations":[{"name":"Hall"}]}'));
});

test('a world pasted with its Markdown fence is read', () => {
  expect(readWorld(`\`\`\`json\n${SILENT_BELL}\n\`\`\``)).toEqual(readWorld(SILENT_BELL));
});

test('an exit brings its way back, unless it is one-way', () => {
  const world = worldOf(
    { name: 'Hall', exits: { up: 'Loft', down: { to: 'Pit', oneWay: true } } },
    { name: 'Loft' },
    { name: 'Pit' },
  );
  const { location, replies } = played(world, ['up', 'down', 'down', 'up']);
  expect(location).toBe('Pit');
  expect(replies.at(-1)).toContain('There is no way out.');
});

test('a way back that is taken by another exit is refused', () => {
  const world = worldOf(
    { name: 'Hall', exits: { up: 'Loft' } },
    { name: 'Loft', exits: { down: 'Pit' } },
    { name: 'Pit' },
  );
  expect(() => readWorld(world)).toThrow('has no way back');
});

test('places that no player can reach get a warning', () => {
  const world = worldOf(
    { name: 'Hall', exits: { up: { to: 'Loft', key: 'key' } } },
    { name: 'Loft', items: [{ name: 'key' }] },
    { name: 'Island' },
  );
  expect(unreachableWarnings(readWorld(world)).join()).toContain('never reach "Loft" or "Island"');
  expect(unreachableWarnings(readWorld(SILENT_BELL))).toEqual([]);
});

test("the manual's world can be won", () => {
  const [, world] = /```json\n(.*?)```/s.exec(readFileSync('docs/labs/dungeon.md', 'utf8'))!;
  expect(played(world, ['buy key', 'unlock down', 'down', 'take cheese']).game.ending).toBe('won');
});
