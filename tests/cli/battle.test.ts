import { expect, test } from 'vitest';
import { HEADER } from '../support/battles.ts';
import { folderWith } from '../support/command.ts';

const CSV = `${HEADER}\n1,Zoë,90,50,180,yes,,,,\n2,Bob,5,4,1,,,,,\n2,Cy,5,4,1,,,,,\n`;

test('the built-in battle waits for its playable fighter', () => {
  using folder = folderWith();
  expect(folder.chalkstep(['run', 'battle', '--json']).json()).toMatchObject({
    lab: 'battle',
    status: 'waiting',
    result: { winner: null, time: 4 },
  });
});

test("a spreadsheet's file is fought with --send", () => {
  using folder = folderWith({
    'p.csv': Buffer.from(`\ufeff${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  const done = folder.chalkstep([
    'run',
    'battle',
    'p.csv',
    '--seed',
    '1',
    '--send',
    'attack 2',
    '--send',
    'attack 1',
    '--json',
  ]);
  expect([done.status, done.err, done.json().status]).toEqual([0, '', 'done']);
  expect(done.json().result).toEqual({
    winner: 1,
    time: 2,
    fighters: [
      { party: 1, name: 'Zoë', hp: 90 },
      { party: 2, name: 'Bob', hp: 0 },
      { party: 2, name: 'Cy', hp: 0 },
    ],
  });
});

test('the console game shows its menus, and asks again after a wrong answer', () => {
  using folder = folderWith({ 'p.csv': CSV });
  const { status, out, err } = folder.chalkstep(
    ['run', 'battle', 'p.csv', '--play'],
    '1\n9\n2\nattack bob\n',
  );
  expect(status).toBe(0);
  expect(out).toContain(
    "Zoë's move:  1) Attack\nWhich enemy:  1) Bob  2) Cy\n* Attack: Zoë -> Cy\n",
  );
  expect(out).toContain('Which enemy:  1) Bob\n');
  expect(out).toContain('Party 1 wins.');
  expect(err).toContain('the enemy menu has no "9"; choose 1 (Bob) or 2 (Cy)');
});

test('a breach of a limit, or a wrong --send, exits with 2 and the mend', () => {
  using folder = folderWith({ 'p.csv': CSV.replace('180', '300') });
  expect(folder.chalkstep(['run', 'battle', 'p.csv'])).toMatchObject({
    status: 2,
    out: '',
    err: 'p.csv:2:13: Zoë (party 1) has dexterity 300; give a whole number from 1 to 255\n',
  });
  const wrong = folder.chalkstep(['run', 'battle', '--send', 'attack 3']);
  expect([wrong.status, wrong.err]).toEqual([
    2,
    expect.stringContaining('choose 1 (Goblin) or 2 (Orc)'),
  ]);
});

test('a saved battle exports its chart of hit points', () => {
  using folder = folderWith();
  folder.chalkstep(['run', 'battle', '--example', 'duel', '-o', 'duel.run.json']);
  expect(folder.chalkstep(['export', 'duel.run.json', '--view', 'hp', '-o', 'hp.svg']).status).toBe(
    0,
  );
  expect(folder.read('hp.svg')).toMatch(/Fencer from 40 to \d+ and Knight from 56 to \d+/);
});
