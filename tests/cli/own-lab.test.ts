import { join } from 'node:path';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, startServer } from '../support/command.ts';
import { GUIDE_FILES, RELEASED_FILES } from '../support/guide.ts';

const machine = (config: string) =>
  `import { createMachine } from 'xstate';\nexport const one = createMachine(${config});\n`;

test('a machine runs in a folder with no packages', () => {
  using folder = folderWith(GUIDE_FILES);
  const expected = {
    lab: 'door',
    status: 'waiting',
    steps: 1,
    result: { state: 'open', context: { openings: 1 } },
  };
  expect(folder.chalkstep(['run', './door.ts', '--send', 'OPEN', '--json']).json()).toEqual(
    expected,
  );
  expect(
    folder.chalkstep(['run', 'door', '--lab=door.ts', '--send', 'OPEN', '--json']).json(),
  ).toEqual(expected);
});

test('the released Towers of Hanoi runs, passes its scenarios and draws its board', () => {
  using folder = folderWith(RELEASED_FILES);
  expect(folder.chalkstep(['test', '--lab', 'hanoi.ts']).out).toContain('2 scenarios (2 passed)');
  expect(folder.chalkstep('run hanoi.ts --send SOLVE -o a.run.json'.split(' ')).out).toContain(
    'Solved in 7 moves.',
  );
  folder.chalkstep('export a.run.json --lab hanoi.ts --view board --step 12 -o a.svg'.split(' '));
  expect(folder.read('a.svg')).toContain('>C<');
  expect(
    folder.chalkstep(['run', 'hanoi.ts', '-', '--send', 'SOLVE', '--json'], '{"discs": 5}').json()
      .result.context.moves,
  ).toBe(31);
});

test('a saved run of the first revision still opens', () => {
  using folder = folderWith({
    ...RELEASED_FILES,
    'old.run.json': readFileSync('tests/fixtures/hanoi.v1.run.json'),
  });
  const { err, json } = folder.chalkstep(['run', 'hanoi.ts', 'old.run.json', '--json']);
  expect([err, json().result.state]).toEqual(['', 'solved']);
});

test('a run file cannot load a module', () => {
  using folder = folderWith({
    'door.ts': `import { writeFileSync } from 'node:fs';\nwriteFileSync('loaded', '');\n${GUIDE_FILES['door.ts']}`,
  });
  const saved = JSON.parse(readFileSync('tests/fixtures/hanoi.v1.run.json', 'utf8'));
  for (const lab of ['door', './door.ts', join(folder.path, 'door.ts')]) {
    folder.write('a.run.json', JSON.stringify({ ...saved, lab }));
    for (const line of [
      'export a.run.json --view board -o a.svg',
      'report a.run.json -o a.html',
      'run maze a.run.json',
    ])
      expect(folder.chalkstep(line.split(' '))).toMatchObject({
        status: 2,
        err: expect.stringContaining('--lab'),
      });
  }
  expect(existsSync(join(folder.path, 'loaded'))).toBe(false);
  folder.chalkstep(['run', './door.ts']);
  expect(existsSync(join(folder.path, 'loaded'))).toBe(true);
});

test('a failing scenario says what the context holds, and a mistyped state does not pass', () => {
  using folder = folderWith(GUIDE_FILES);
  folder.write(
    'door.feature',
    `Feature: F
Scenario: A
  Given the door machine
  Then the context value "openings" is 3
Scenario: B
  Given the door machine
  Then the machine is not in the state "opn"
Scenario: C
  Given the door machine
  Then the machine is not in the state "open"
`,
  );
  const { status, out } = folder.chalkstep(['test', '--lab', 'door.ts']);
  expect(status).toBe(1);
  for (const part of [
    "The context's openings: expected 3, but it is 0",
    'no state "opn"',
    '2 failed, 1 passed',
  ])
    expect(out).toContain(part);
});

test.each([
  ['lift.ts', machine('{}'), 'lift'],
  ['a.js', machine(`{ id: 'Traffic light' }`), 'traffic-light'],
  ['a.mts', machine(`{ id: 'maze' }`), 'my-maze'],
])('%s names its lab', (name, text, id) => {
  using folder = folderWith({ [name]: text });
  expect(folder.chalkstep(['run', name, '--json']).json().lab).toBe(id);
});

test.each([
  ['export const a = 1;', 'a.ts: it exports no XState 5 machine'],
  ['\nexport const a = ;', 'a.ts:2:18: it could not be loaded'],
  [`${machine('{}')}export const two = createMachine({});`, 'it exports one and two; make the one'],
  [`${machine('{}')}export default { machine: one, bord() {} };`, 'bord'],
  [
    machine('{ context: ({ input }) => ({ size: input.size }) }'),
    /the machine threw TypeError.*\(a\.ts:2\)/,
  ],
])('a faulty module is refused: %s', (text, message) => {
  using folder = folderWith({ 'a.ts': text });
  expect(folder.chalkstep(['run', './a.ts'])).toMatchObject({
    status: 2,
    err: expect.stringMatching(message),
  });
});

test('a faulty board is refused with its field', () => {
  const board = `() => ({ width: 9, height: 9, shapes: [{ kind: 'circle', x: 1, y: NaN, radius: 1 }] })`;
  using folder = folderWith({
    'a.ts': `${machine('{}')}export default { machine: one, board: ${board} };`,
  });
  folder.chalkstep(['run', 'a.ts', '-o', 'a.run.json']);
  expect(
    folder.chalkstep('export a.run.json --lab a.ts --view board -o a.svg'.split(' ')).err,
  ).toContain('at shapes.0.y');
});

test('the server gives out a module and nothing beside it', async ({ onTestFinished }) => {
  using folder = folderWith(GUIDE_FILES);
  const server = await startServer(['--lab', join(folder.path, 'door.ts')]);
  onTestFinished(() => server.stop());
  const statusOf = async (name: string) => (await fetch(`${server.url}own-labs/0/${name}`)).status;
  expect([await statusOf('door.ts'), await statusOf('atm.ts')]).toEqual([200, 404]);
});

test('serve refuses a module that a browser cannot load', () => {
  using folder = folderWith({ 'a.ts': `\nimport 'node:fs';\n${machine('{}')}` });
  expect(folder.chalkstep(['serve', '--port', '0', '--lab', 'a.ts']).err).toContain(
    'a.ts:2:1: the page cannot import "node:fs"',
  );
});
