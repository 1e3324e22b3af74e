import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';
import { BOT, BOT_PROGRAM, JAVA_SOLUTION, SOLVER } from '../support/students.ts';

const rowsOf = (csv: string) =>
  Object.fromEntries(
    Papa.parse<Record<string, string>>(csv.trim(), { header: true }).data.map((row) => [
      row.student,
      row,
    ]),
  );
const FORGETFUL = SOLVER.replace(' || visited[r][c]', '');

test("a solver's run is saved, opens without running its code, and exports", () => {
  using folder = folderWith({ 'solver.ts': SOLVER });
  const done = folder.chalkstep([
    'run',
    'maze',
    '--code',
    'solver.ts',
    '--json',
    '-o',
    'mine.run.json',
  ]);
  expect(done.json().result).toEqual(folder.chalkstep(['run', 'maze', '--json']).json().result);
  expect(folder.chalkstep(['run', 'maze', 'mine.run.json', '--json'])).toMatchObject({
    out: done.out,
    err: '',
  });
  expect(
    folder.chalkstep([
      'export',
      'mine.run.json',
      '--view',
      'sequence',
      '--range',
      '0:20',
      '-o',
      'calls.mmd',
    ]).status,
  ).toBe(0);
  expect(folder.read('calls.mmd')).toContain('showPosition(0, 1, 1)');
  expect(folder.chalkstep(['report', 'mine.run.json', '-o', 'mine.pdf']).status).toBe(0);
});

test('a fault gives the line, status 1 and the steps so far', () => {
  using folder = folderWith({
    'solver.ts': SOLVER.replace('visited[r][c] = true', 'visted[r][c] = true'),
    'out.txt': '1 1 0\r\n3 1 1\r\n',
  });
  const done = folder.chalkstep(['run', 'maze', '--code', 'solver.ts', '--json']);
  expect(done).toMatchObject({
    status: 1,
    err: expect.stringMatching(/^solver.ts:5:1: ReferenceError/),
  });
  expect(done.json().steps).toBeGreaterThan(4);
  expect(folder.chalkstep(['run', 'maze', '--log', 'out.txt'])).toMatchObject({
    status: 1,
    err: expect.stringMatching(/^out.txt:2:1: the search jumps/),
  });
});

test('the scenarios judge a file, and the starters fail them', () => {
  using folder = folderWith({ 'good.ts': SOLVER, 'sweeper.ts': BOT });
  for (const lab of ['maze', 'battleship']) folder.chalkstep(['starter', lab]);
  expect(
    ['good.ts', 'sweeper.ts', 'solver.ts', 'bot.ts'].map(
      (file) => folder.chalkstep(['test', '--code', file]).status,
    ),
  ).toEqual([0, 0, 1, 1]);
  expect(folder.chalkstep(['starter', 'maze'])).toMatchObject({
    status: 2,
    err: expect.stringContaining('there already'),
  });
});

test('a bot scores the same in the sandbox, over the protocol and when stepped', () => {
  using folder = folderWith({ 'bot.ts': BOT, 'bot.cjs': BOT_PROGRAM });
  const play = (games: string) =>
    folder.chalkstep([
      'tournament',
      '--bot',
      'bot.ts',
      '--bot-command',
      'node bot.cjs',
      '--games',
      games,
      '--json',
    ]);
  const done = play('120');
  const [boxed, remote] = done.json().bots;
  expect(boxed.games).toBe(120);
  expect(remote).toMatchObject({ mean: boxed.mean, min: boxed.min });
  expect(done.err).toMatch(/not comparable[^]*your rights/);
  expect(
    folder.chalkstep(['run', 'battleship', '--code', 'bot.ts', '--json']).json().result,
  ).toEqual({ shots: play('1').json().bots[0].mean, sunk: 6 });
});

test.each([
  [['--bot', 'off.ts'], /off.ts:8:1: the shot at \(x 15, y 1\) is off the board/],
  [['--bot', 'loop.ts'], /loop.ts:7:1: .*budget/],
  [
    ['--bot-command', 'node -e "setInterval(() => {}, 99)"', '--timeout', '1'],
    /no answer in 3 seconds/,
  ],
  [['--bot-command', 'node -e "null.x"'], /status 1/],
])('%j fails without stopping the others', (words, complaint) => {
  using folder = folderWith({
    'off.ts': BOT.replace('square % 15', 'square'),
    'loop.ts': BOT.replace('this.next++;', 'this.next++; for (;;);'),
  });
  const done = folder.chalkstep([
    'tournament',
    '--bot',
    'fast',
    ...words,
    '--games',
    '200',
    '--json',
  ]);
  expect(done).toMatchObject({ status: 1, err: expect.stringMatching(complaint) });
  expect(done.json().bots.map(({ games }) => games)).toEqual([200, 0]);
});

test('a class is marked, whatever each student hands in', () => {
  const zipped = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  using folder = folderWith({
    'class/right.ts': Buffer.from(`\ufeff${SOLVER.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'class/in a folder/src/solver.ts': SOLVER,
    'class/in a folder/helper.js': 'let a;',
    'class/in a folder/solver.ts': readFileSync('src/labs/maze/starter.txt', 'utf8').replaceAll(
      '\n',
      '\r\n',
    ),
    'class/zipped.zip': zipped({
      'lab/solver.ts': SOLVER,
      '__MACOSX/lab/._solver.ts': 'solveMaze',
      '../out.ts': 'solveMaze',
    }),
    'class/=forgetful.ts': FORGETFUL,
    'class/endless.js': 'function solveMaze() {\n for (;;); }',
    'class/broken.js': 'function solveMaze( {',
    'class/damaged.zip': 'PK nothing',
    'class/essay.txt': 'Sorry.',
    'class/README.txt': '',
    'class/.DS_Store': '',
  });
  expect(folder.chalkstep(['mark', 'class', '-o', 'marks.csv']).status).toBe(0);
  const rows = rowsOf(folder.read('marks.csv'));
  expect(Object.fromEntries(Object.entries(rows).map(([name, { passed }]) => [name, passed])))
    .toMatchInlineSnapshot(`
    {
      "'=forgetful": "1",
      "broken": "0",
      "damaged": "",
      "endless": "0",
      "essay": "",
      "in a folder": "11",
      "right": "11",
      "zipped": "11",
    }
  `);
  expect(rows.endless['first problem']).toContain('line 2');
  expect(rows.damaged['first problem']).toContain('zip is damaged');
  expect(rows.essay['first problem']).toContain('--command');
  for (const { report } of Object.values(rows))
    expect(existsSync(`${folder.path}/${report}`)).toBe(true);
  const [run] = readdirSync(`${folder.path}/marks-reports/endless`).filter((name) =>
    name.endsWith('.run.json'),
  );
  expect(folder.chalkstep(['run', 'maze', `marks-reports/endless/${run}`]).err).toContain(
    'endless.js:2:1',
  );
});

test("bots get the assignment's bands, in the sandbox and by a command", () => {
  using folder = folderWith({ 'boxed/a.ts': BOT, 'any/a; b.cjs': BOT_PROGRAM });
  folder.chalkstep(['mark', 'boxed', '--games', '20', '-o', 'one.csv']);
  const done = folder.chalkstep([
    'mark',
    'any',
    '--games',
    '20',
    '--tags',
    '@battleship',
    '--command',
    'node {file}',
    '-o',
    'two.csv',
  ]);
  const boxed = rowsOf(folder.read('one.csv')).a;
  expect(boxed).toMatchObject({ passed: '3', games: '20', 'shot marks': '0', author: "'=Sweeper" });
  expect(rowsOf(folder.read('two.csv'))['a; b']).toMatchObject({
    passed: '3',
    'mean shots': boxed['mean shots'],
  });
  expect(done.err).toContain('not sandboxed');
});

test.runIf(isInstalled('javac'))('the Java starters work with a real JDK', () => {
  using folder = folderWith();
  folder.chalkstep(['starter', 'battleship', '--java']);
  execFileSync('javac', readdirSync(`${folder.path}/battleship`), {
    cwd: `${folder.path}/battleship`,
  });
  const [bot] = folder
    .chalkstep(['tournament', '--bot-command', 'java MyBot.java', '--games', '5', '--json'])
    .json().bots;
  expect(bot.games).toBe(5);
  folder.chalkstep(['starter', 'maze', 'class/a', '--java']);
  folder.write(
    'class/a/Maze.java',
    folder.read('class/a/Maze.java').replace('// What are your base cases?', JAVA_SOLUTION),
  );
  folder.write('class/b/Maze.java', 'class Maze { static void main() {');
  folder.write('class/c_1234_Maze.java', `package lab8;\n${folder.read('class/a/Maze.java')}`);
  folder.chalkstep(['mark', 'class', '--java', '-o', 'marks.csv']);
  const { a, b, c_1234_Maze: c } = rowsOf(folder.read('marks.csv'));
  expect([a.passed, b.passed, c.passed]).toEqual(['11', '0', '11']);
  expect(b['first problem']).toContain('Maze.java:1: error');
  expect(folder.chalkstep(['run', 'maze', '--command', 'java class/a/Maze.java']).out).toContain(
    '24 moves',
  );
  folder.write('bots/d/Assignment6/src/Mine.java', folder.read('MyBot.java'));
  folder.chalkstep(['mark', 'bots', '--java', '--games', '3', '-o', 'bots.csv']);
  expect(rowsOf(folder.read('bots.csv')).d).toMatchObject({ passed: '1', games: '3' });
});

test("a scenario that never runs a student's work earns nothing", () => {
  const feature =
    'Feature: F\n Scenario: Other\n  Given the built-in dungeon example\n  Then the depth is 0\n Scenario: Size\n  Given the built-in maze example\n  Then the maze has 10 rows and 10 columns\n';
  using folder = folderWith({
    'f.feature': feature,
    'class/a.js': '// solveMaze',
    'class/b.ts': SOLVER,
  });
  expect(
    folder.chalkstep(['mark', 'class', '--features', 'f.feature', '-o', 'm.csv']).err,
  ).toContain('Leaving out 1 scenario');
  expect(rowsOf(folder.read('m.csv'))).toMatchObject({
    a: { passed: '0', scenarios: '1' },
    b: { passed: '1' },
  });
});
