import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';
import { classOf, marked } from '../support/marking.ts';
import { SOLVER } from '../support/students.ts';

const CORRIDOR =
  'Feature: F\n Scenario: S\n  Given the maze:\n"""\nS.E\n"""\nWhen I solve the maze\nThen the maze is solved';
const WALK = 'echo 0 0 0; echo 0 1 1; echo 0 2 2';

/** The rows that a command gives, on a corridor, with a temporary folder whose name needs quoting. */
function markedBy(command: string, files: Record<string, string>) {
  using folder = folderWith({ ...files, 'f.feature': CORRIDOR });
  const TMPDIR = `${folder.path}/it's "my" $HOME \`here\``;
  mkdirSync(TMPDIR);
  const words = ['mark', 'class', '--features', 'f.feature', '--command', command, '-o', 'm.json'];
  folder.chalkstep(words, '', { TMPDIR });
  return JSON.parse(folder.read('m.json'));
}

test.each([
  'sh {file}',
  'sh "{file}"',
  "sh '{file}'",
  'cd "{dir}/." && test -s {maze} && test -s \'{dir}/../input.txt\' && sh < {file}',
  'eval "$(cat {file})"',
  ': "it\'s" \\" && sh {file}',
])('the paths in %s stay text', (command) => {
  const name = 'a\'s "$(exit 1)" b.sh';
  expect(markedBy(command, { [`class/${name}`]: WALK })).toMatchObject([
    { passed: 1, file: name, status: 'marked' },
  ]);
});

test('{file} is the program among other files, and a doubt between two', () => {
  const files = classOf({
    one: {
      'my work/walk.sh': `test -f notes.txt && ${WALK}`,
      'walk (old).sh': 'exit 1',
      'notes.txt': '',
    },
    two: { 'a.sh': WALK, 'b.sh': 'exit 1' },
  });
  expect(markedBy('sh {file}', files)).toMatchObject([
    { passed: 1, file: 'my work/walk.sh' },
    {
      passed: null,
      status: 'needs a look',
      'first problem': expect.stringContaining('a.sh and b.sh'),
    },
  ]);
});

test('a program is judged when it exits, whatever it left running', () => {
  expect(markedBy('sh {file}', { 'class/a.sh': `sleep 60 & ${WALK}` })).toMatchObject([
    { passed: 1 },
  ]);
});

test("a missing command is nobody's zero, and a typo in a student's script is", () => {
  const files = { 'class/a.sh': 'ehco 0 0 0' };
  expect(markedBy('pythno {file}', files)).toMatchObject([
    { passed: null, status: 'needs a look' },
  ]);
  expect(markedBy('sh {file}', files)).toMatchObject([{ passed: 0, status: 'marked' }]);
});

test('a backup gives way in the sandbox, and a row in doubt has every field', () => {
  const unfinished = 'function solveMaze() {}';
  const { backed, torn } = marked(
    {
      backed: { 'solver.ts': SOLVER, 'solver - Copy.ts': unfinished, 'old/solver.ts': unfinished },
      torn: { 'one.ts': SOLVER, 'two.ts': unfinished },
    },
    [],
  );
  expect(backed).toMatchObject({ passed: 11, file: 'solver.ts', status: 'marked' });
  expect(torn).toMatchObject({ passed: null, "1. It solves the lab's maze": null });
  expect(Object.keys(torn)).toEqual(Object.keys(backed));
});

test("a student's escape characters reach neither the marks nor the report", () => {
  using folder = folderWith({
    'class/a\x1b[2J.js': 'function solveMaze() { throw new Error("\\x1b[31mred\\x9b"); }',
  });
  const { err } = folder.chalkstep(['mark', 'class', '-o', 'm.csv']);
  const report = /m-reports.*report.html/.exec(folder.read('m.csv'))![0];
  expect(folder.read('m.csv')).toContain('␛[31mred');
  for (const text of [err, folder.read('m.csv'), folder.read(report)])
    expect([...text].filter((sign) => '\x1b\x9b'.includes(sign))).toEqual([]);
});

test.each([
  ['both', 'r >= maze[0].length || c >= maze.length'],
  ['the rows for both', 'r >= maze.length || c >= maze.length'],
  ['the columns for both', 'r >= maze[0].length || c >= maze[0].length'],
])('a solver whose bounds are mixed up (%s) fails', (_, bounds) => {
  const solver = SOLVER.replace('r >= maze.length || c >= maze[0].length', bounds);
  const { a } = marked({ a: { 'solver.ts': solver } }, []);
  expect(a.passed).toBeLessThan(Number(a.scenarios));
  expect(a['first problem']).toMatch(/edges of a (wide|tall) maze/);
});
