import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';
import { textOfPdf } from '../support/pdf-text.ts';

const CASES = resolve('features/sokoban/test-cases.feature');

function filesOf(language: string) {
  const top = resolve('tests/fixtures/sokobans', language);
  const paths = readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(top, path), readFileSync(path, 'utf8')]));
}

const ON_GAME = ['--program', 'game', '--phrases', 'phrases.feature'];
const stepsIn = (json) =>
  json[0].elements.map(({ steps }) => steps.filter(({ hidden }) => !hidden));
const firstWrong = (steps) => steps.find(({ result }) => result.status !== 'passed');
const lineOfRow = (row: number) =>
  readFileSync(CASES, 'utf8').split('\n').indexOf(`    # Row ${row}`) + 1;

describe.each([
  ['java', 'game/sokoban/Move.java', 'if (isPush()) crate.slide(way, -1);', '', 'Screen'],
  ['python', 'game/rules.py', 'if pushed else', 'if False else', 'Server'],
])('the bundled test cases, on a Sokoban in %s', (language, file, sound, faulty, actor) => {
  test('pass', () => {
    using folder = folderWith(filesOf(language));
    const { status, out } = folder.chalkstep(['test', CASES, ...ON_GAME]);
    expect(out).toContain('109 steps (109 passed)');
    expect(out).toContain('Never reached in');
    expect(status).toBe(0);
  });

  test.skipIf(!isInstalled('pdftotext'))('give a report with that program’s diagrams', () => {
    using folder = folderWith(filesOf(language));
    expect(folder.chalkstep(['report', CASES, ...ON_GAME, '-o', 'report.pdf']).status).toBe(0);
    const text = textOfPdf(folder.bytes('report.pdf'), '-nopgbrk');
    expect(text).toContain('Actual Output');
    expect(text).toMatch(new RegExp(`^${actor}$[^]*Class diagram[^]*: ${actor}$[^]*Sequence`, 'm'));
    expect(new Set(text.match(/^(Pass|Fail|Not run)$/gm))).toEqual(new Set(['Pass']));
  });

  test('fail on row 5 where undo leaves the crate', () => {
    using folder = folderWith(filesOf(language));
    folder.write(file, folder.read(file).replace(sound, faulty));
    const { status, json } = folder.chalkstep(['test', CASES, ...ON_GAME, '--format', 'json']);
    const [four, nine] = stepsIn(json()).map(firstWrong);
    expect([status, four]).toEqual([1, undefined]);
    expect(nine).toMatchObject({ line: lineOfRow(5) + 2, result: { status: 'failed' } });
  });

  test('leave a step undefined whose phrase is missing', () => {
    using folder = folderWith(filesOf(language));
    folder.write(
      'phrases.feature',
      folder.read('phrases.feature').replace('hosts a game', 'hosts'),
    );
    const run = folder.chalkstep(['test', CASES, ...ON_GAME, '--format', 'json:out.json']);
    expect(run.status).toBe(1);
    expect(run.out + run.err).toContain('Scenario: Player1 hosts a game\n');
    for (const steps of stepsIn(JSON.parse(folder.read('out.json'))))
      expect(firstWrong(steps)).toMatchObject({
        name: 'Player1 hosts a game',
        result: { status: 'undefined' },
      });
  });
});

const MIXED = `Feature: Mixed
  Scenario: Passes
    When I type "2"
    Then the output contains "4"
    And it took few steps
  Scenario: Fails
    When I type "3"
    Then the output contains "7"
    And the program ends
  Scenario: A lab's
    Given the built-in maze example
    Then the program ends
`;

test('test and report give the same statuses, with steps of one’s own', () => {
  using folder = folderWith({
    'double.js': 'console.log(2 * prompt());',
    'a.feature': MIXED,
    'steps.mjs': `export default [{ pattern: 'it took few steps', run(world) {
      if (world.timeline.last > 20) throw new Error('Too many.'); } }];`,
  });
  const flags = ['a.feature', '--program', 'double.js', '--steps', 'steps.mjs'];
  const tested = folder.chalkstep(['test', ...flags, '--format', 'json']);
  expect(stepsIn(tested.json()).map((steps) => steps.map(({ result }) => result.status))).toEqual([
    ['passed', 'passed', 'passed'],
    ['passed', 'failed', 'skipped'],
    ['undefined', 'skipped'],
  ]);
  folder.chalkstep(['report', ...flags, '-o', 'report.md']);
  const rows = folder.read('report.md').match(/^\|.*(Pass|Fail)\W*\|$/gm);
  expect(rows.map((row) => row.replace(/\W*\|\W*/g, '|'))).toEqual([
    expect.stringMatching(/^\|Action\|/),
    expect.stringMatching(/\|2\|The output contains.*few steps.*\|Pass\|$/),
    expect.stringMatching(/^\|Action\|/),
    expect.stringMatching(/\|3\|The output contains.*\|Fail\|$/),
    expect.stringMatching(/^\|Action\|/),
    expect.stringMatching(/no step matches.*\|Fail\|$/),
  ]);
});
