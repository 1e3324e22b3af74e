import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { BIN, folderWith } from '../support/command.ts';

const feature = (body: string) => `Feature: Trial\n${body}\n`;
const GOOD = feature(`  @REQ-1 @quick
  Scenario: Solves
    Given the built-in maze example
    When I solve the maze
    Then the maze is solved
  @REQ-1 @REQ-2
  Scenario: Starts
    Given the built-in maze example
    Then the caption says "A maze of"`);
const BAD = GOOD.replace('the maze is solved', 'the maze has no path');

describe('choosing scenarios', () => {
  test.each([
    [[], '2 scenarios'],
    [['--tags', '@quick'], '1 scenario '],
    [['--name', 'starts'], '1 scenario '],
  ])('%j', (words, count) => {
    using folder = folderWith({ 'my [1]/a (b).feature': GOOD });
    const { status, out } = folder.chalkstep(['test', 'my [1]', ...words]);
    expect([status, out]).toEqual([0, expect.stringContaining(count)]);
  });

  test('a line picks its scenario', () => {
    using folder = folderWith({ 'a.feature': BAD });
    expect(folder.chalkstep(['test', 'a.feature:8']).status).toBe(0);
    expect(folder.chalkstep(['test', 'a.feature:3']).status).toBe(1);
  });

  test.each([
    [['a.feature', '--tags', '@quik'], 'did you mean @quick'],
    [['a.feature', '--name', 'nothing'], 'no scenario has'],
    [['a.feature:1'], 'a.feature:1:1: no scenario is on this line'],
    [['b.feature'], 'no such file'],
    [['empty'], 'no scenario here'],
    [['a.feature', '--format', 'nice'], 'no format'],
  ])('%j is an error, not a pass', (words, message) => {
    using folder = folderWith({ 'a.feature': GOOD, 'empty/notes.txt': '' });
    const { status, err } = folder.chalkstep(['test', ...words]);
    expect([status, err]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('no false pass', () => {
  const cases = [
    'Give the built-in maze example',
    'Then: the maze is solved',
    'GIVEN the built-in maze example',
    '',
  ];
  test.each(cases)('%j fails with its line, in a dry run too', (line) => {
    using folder = folderWith({ 'a.feature': feature(`  Scenario: One\n    ${line}`) });
    for (const words of [[], ['--dry-run']]) {
      const { status, err } = folder.chalkstep(['test', 'a.feature', ...words]);
      expect([status, err]).toEqual([
        1,
        expect.stringMatching(
          line ? /^a.feature:3:5: .*start it with/ : /^a.feature:2:3: .*no steps/,
        ),
      ]);
    }
  });

  test('a dry run matches the steps and runs none', () => {
    using folder = folderWith({ 'a.feature': BAD, 'b.feature': GOOD.replace('I solve', 'I solv') });
    expect(folder.chalkstep(['test', 'a.feature', '--dry-run']).status).toBe(0);
    const { status, err } = folder.chalkstep(['test', 'b.feature', '--dry-run']);
    expect([status, err]).toEqual([
      1,
      expect.stringMatching(/b.feature:5:1: .*the nearest is: I solve the maze/),
    ]);
  });

  test('a feature saved by Word is read as meant', () => {
    const text = GOOD.replace('"A maze of"', '“A\u00a0maze of”')
      .replaceAll('    ', '\u00a0 ')
      .replaceAll('\n', '\r\n');
    using folder = folderWith({ 'a.feature': Buffer.from(`\ufeff${text}`, 'utf16le') });
    expect(folder.chalkstep(['test', 'a.feature']).out).toContain('5 steps (5 passed)');
  });
});

test('the formatters, the runs, the matrix and the coverage are saved', () => {
  using folder = folderWith({ 'a.feature': BAD.replace('Starts', 'Solves') });
  const formats = ['json:r.json', 'junit:r.xml', 'html:r.html', 'pretty'].flatMap((one) => [
    '--format',
    one,
  ]);
  const { status, out } = folder.chalkstep([
    'test',
    'a.feature',
    ...formats,
    '--runs',
    'runs',
    '--matrix',
    'm.csv',
    '--coverage',
    'charts',
  ]);
  expect(status).toBe(1);
  expect(out).toContain('expected without a path, but it is solved');
  expect(out).not.toMatch(/\.js:\d/);
  expect(out).toContain('Not reached: noPath');
  const attached = JSON.parse(folder.read('r.json'))[0].elements[0].steps.flatMap(
    (step) => step.embeddings ?? [],
  );
  expect(
    attached.map(
      ({ data }) => /<title>(.*) at step/.exec(Buffer.from(data, 'base64').toString())![1],
    ),
  ).toEqual(['The maze', 'Sequence diagram']);
  expect(folder.read('r.xml')).toContain('failures="1"');
  expect(folder.read('r.html')).toContain('image/svg+xml');
  expect(readdirSync(join(folder.path, 'runs'))).toEqual(['solves-2.run.json', 'solves.run.json']);
  expect(folder.read('m.csv')).toMatch(/REQ-1,.*failed,.*\r\nREQ-2,Solves,passed/s);
  expect(folder.read('charts/maze-solveMaze.svg')).toContain('state active');
});

test("the user's own definitions, as data in TypeScript and through cucumber-js", () => {
  using folder = folderWith({
    'a.feature': feature(
      '  Scenario: One\n    Given the built-in maze example\n    When I skip 3\n    Then the cursor is 3',
    ),
    'data.ts':
      "export default [{ pattern: 'I skip {int}', run(world: any, n: number) { world.seek(n); } }];",
    'given.js':
      "import { Then } from '@cucumber/cucumber';\nThen('the cursor is {int}', function (n) { if (this.cursor !== n) throw new Error('no'); });",
    'broken.ts': 'const a = 1;\nconst = 2;',
  });
  expect(
    folder.chalkstep(['test', 'a.feature', '--steps', 'data.ts', '--steps', 'given.js']).out,
  ).toContain('3 steps (3 passed)');
  expect(folder.chalkstep(['test', 'a.feature', '--steps', 'broken.ts']).err).toMatch(
    /^broken.ts:2:7: it could not be loaded/,
  );
});

test('--bugs names what weak scenarios miss, and the bundled ones catch every bug', () => {
  using folder = folderWith({ 'a.feature': GOOD });
  const weak = folder.chalkstep(['test', 'a.feature', '--name', 'Starts', '--bugs']);
  expect([weak.status, weak.out]).toEqual([
    1,
    expect.stringContaining('MISSED  maze forgets-visited'),
  ]);
  const bundled = folder.chalkstep(['test', '--bugs']);
  expect([bundled.status, bundled.out]).toEqual([
    0,
    expect.stringMatching(/\n(\d\d) of \1 bugs caught/),
  ]);
}, 600_000);

test.each(['work', 'work/a.feature'])(
  '--watch on %s hears each save, by renaming too',
  async (path) => {
    using folder = folderWith({ 'work/a.feature': GOOD });
    const child = spawn(process.execPath, [BIN, 'test', path, '--watch'], {
      cwd: folder.path,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let out = '';
    child.stdout.on('data', (chunk) => (out += chunk));
    try {
      await vi.waitFor(() => expect(out).toContain('2 passed'), 60_000);
      for (const [save, text, result] of [
        [folder.replace, BAD, '1 failed'],
        [folder.replace, GOOD, '2 passed'],
        [folder.write, BAD, '1 failed'],
      ] as const) {
        out = '';
        save('work/a.feature', text);
        await vi.waitFor(() => expect(out).toContain(result), 30_000);
      }
    } finally {
      child.kill();
    }
  },
);

test("the manual's step reference is what `steps --markdown` prints", () => {
  using folder = folderWith();
  expect(readFileSync('docs/steps.md', 'utf8')).toBe(folder.chalkstep(['steps', '--markdown']).out);
  expect(folder.chalkstep(['steps', 'maze']).out).toContain('When I solve the maze');
});
