import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { BIN, folderWith } from '../support/command.ts';
import { classOf, DOUBLER, DOUBLING, squaring, zipOf } from '../support/marking.ts';

const RIGHT = DOUBLER['main.js'];
const MARK = ['mark', 'class', '--features', 'f.feature', '-o', 'm.json'];
const doubt = (text: string) => ({
  status: 'needs a look',
  points: null,
  'first problem': expect.stringContaining(text),
});

test("Canvas's zip becomes marks, feedback that opens at the failure, and a gradebook", () => {
  const head = 'Student,ID,Lab 8 (50101)\r\nPoints Possible,,6\r\n';
  const book = (...marks: (number | '')[]) =>
    head +
    ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']
      .map((name, index) => `${name},${index + 1},${marks[index] ?? ''}\r\n`)
      .join('');
  using folder = folderWith({
    'f.feature': DOUBLING,
    'book.csv': book(),
    'submissions.zip': zipOf({
      'ann_1_11_main.js': squaring(RIGHT),
      'ann_LATE_1_19_main-1.js': RIGHT,
      'bo_2_12_lab.zip': zipOf({ 'lab/main.js': squaring(RIGHT) }),
      'bo_2_13_essay.pdf': new Uint8Array([37, 80, 0, 0, 255, 0, 1]),
      'cy_3_14_essay.pdf': new Uint8Array([37, 80, 0, 0, 255, 0, 1]),
      'di_4_15_main.js': 'console.log((',
      'ed_5_16_one.js': RIGHT,
      'ed_5_17_two.js': squaring(RIGHT),
    }),
  });
  const words = [...MARK.with(1, 'submissions.zip'), '--gradebook', 'book.csv'];
  // JavaScript needs no bubblewrap.
  const { status, out, err } = folder.chalkstep(words, '', { PATH: '' });
  expect(status).toBe(0);
  expect(JSON.parse(folder.read('m.json'))).toMatchObject([
    { student: 'ann', id: '1', points: 3, late: 1, status: 'marked' },
    { student: 'bo', id: '2', points: 1, late: 0, passed: 1, '2. Five': 0, file: 'main.js' },
    doubt('there is no source'),
    { points: 0, status: 'marked', 'first problem': expect.stringContaining('line 1 of main.js') },
    doubt('could start at one.js or two.js'),
  ]);
  expect(err).toContain('5 of 5');
  expect(folder.read('m-gradebook.csv')).toBe(book(6, 2, '', 0));
  expect(out).toContain('1 student handed nothing in: Flo.');

  const run = 'm-reports/bo-2/five.run.json';
  const { opensAt } = JSON.parse(folder.read(run));
  folder.chalkstep(['export', run, '--view', 'memory', '--step', `${opensAt}`, '-o', 'at.json']);
  expect(JSON.parse(folder.read('at.json')).frames.at(-1)).toMatchObject({ line: 4 });
  expect(folder.read('m-reports/bo-2/report.html')).toContain('Twice: 25');

  folder.chalkstep([...words, '--main', 'two']);
  expect(JSON.parse(folder.read('m.json'))).toMatchObject([
    { points: 3 },
    {},
    {},
    {},
    { points: 1, file: 'two.js' },
  ]);
});

test.runIf(['bwrap', 'javac'].every(isInstalled))(
  'a class in mixed languages needs no flag',
  () => {
    const java = DOUBLER['Main.java'];
    const handedIn = [
      ['main.py', squaring(DOUBLER['main.py'])],
      ['main.js', RIGHT],
      ['Main.java', java],
      ['Main.java', squaring(java)],
      ['Main.java', java.replace('int n', 'int')],
      ['Main.java', `import org.json.JSONObject; ${java}`],
      ['Main.java', java.replace('Scanner in', 'new java.awt.Frame(); Scanner in')],
      ['main.js', `require('chalk'); ${RIGHT}`],
      ['main.py', `import numpy\n${DOUBLER['main.py']}`],
    ].map(([name, text], index) => [`class/Ann_${index}_assignsubmission_file_/${name}`, text]);
    using folder = folderWith({ 'f.feature': DOUBLING, ...Object.fromEntries(handedIn) });
    expect(folder.chalkstep(MARK).err).not.toContain('sandboxed');
    const squared = { points: 1, 'first problem': expect.stringContaining('Twice: 25') };
    expect(JSON.parse(folder.read('m.json'))).toMatchObject([
      { id: '0', file: 'main.py', ...squared },
      { id: '1', points: 3 },
      { points: 3, file: 'Main.java' },
      squared,
      { points: 0, 'first problem': expect.stringContaining('line 2 of Main.java') },
      doubt('org.json'),
      doubt('a window'),
      doubt('chalk'),
      doubt('numpy'),
    ]);
  },
);

test('phrases serve every student, and a missing one stops the marking', () => {
  using folder = folderWith({
    ...classOf({ a: { 'main.js': 'export const twice = (n) => n * 2;' } }),
    'f.feature': 'Feature: F\n Scenario: S\n  Then twice 4 is 8',
    'phrases.feature': 'Feature: P\n Scenario: twice <n> is <m>\n  * `twice(<n>)` is `<m>`',
    'others.feature': 'Feature: P\n @python\n Scenario: twice <n> is <m>\n  * `1` is `1`',
    'none.feature': 'Feature: P\n Scenario: thrice <n>\n  * `1` is `1`',
  });
  const rowBy = (phrases: string) => {
    folder.chalkstep([...MARK, '--phrases', phrases]);
    return JSON.parse(folder.read('m.json'))[0];
  };
  expect(rowBy('phrases.feature')).toMatchObject({ points: 1 });
  expect(rowBy('others.feature')).toMatchObject(doubt('no step matches'));
  const { status, err } = folder.chalkstep([...MARK, '--phrases', 'none.feature']);
  expect([status, err]).toEqual([2, expect.stringMatching(/^f.feature:3:.*undefined/)]);
});

test('a killed marking keeps what it finished, and goes on from there unless the work has changed', async () => {
  const names = ['a', 'b', 'c', 'd'];
  using folder = folderWith({
    ...classOf(Object.fromEntries(names.map((name) => [name, { 'main.js': RIGHT }]))),
    'class/z/main.js': 'for (let n = 0n; ; n++) (7n + n) ** 90000n;',
    'f.feature': DOUBLING,
  });
  const child = spawn(process.execPath, [BIN, ...MARK], { cwd: folder.path });
  let said = '';
  child.stderr.on('data', (text) => (said += text).includes('4 of 5') && child.kill('SIGKILL'));
  await once(child, 'close');
  expect(JSON.parse(folder.read('m.json'))).toMatchObject([
    ...names.map(() => ({ points: 3 })),
    doubt('has not come to it'),
  ]);

  for (const name of ['b', 'z']) folder.write(`class/${name}/main.js`, squaring(RIGHT));
  const { err } = folder.chalkstep(MARK);
  expect(err.match(/\w(?= passes .*interrupted)/g)?.sort()).toEqual(['a', 'c', 'd']);
  expect(JSON.parse(folder.read('m.json'))).toMatchObject(
    [3, 1, 3, 3, 1].map((points) => ({ points })),
  );
  expect(existsSync(`${folder.path}/m-reports/.unfinished`)).toBe(false);
});

test("a file of the marker's own is not overwritten, and a mistyped tag is refused", () => {
  using folder = folderWith({
    'class/a.js': RIGHT,
    'f.feature': DOUBLING.replace('@points-2', '@points=2'),
    'marks.csv': 'mine',
  });
  expect(folder.chalkstep(MARK.slice(0, -2)).err).toContain('would overwrite');
  expect(folder.chalkstep(MARK).err).toMatch(/^f.feature:8:.*@points-2/);
});

test("test writes Gradescope's results", () => {
  using folder = folderWith({
    'main.js': squaring(RIGHT),
    'f.feature': `${DOUBLING}  Scenario: Prose\n    Then it looks nice`,
  });
  const words = ['test', 'f.feature', '--program', 'main.js', '--format', 'gradescope:r.json'];
  expect(folder.chalkstep(words).status).toBe(1);
  expect(JSON.parse(folder.read('r.json'))).toMatchObject({
    score: 1,
    tests: [
      { name: 'Two', score: 1, max_score: 1, status: 'passed' },
      { name: 'Five', score: 0, max_score: 2, output: expect.stringContaining('Twice: 25') },
      { name: 'Prose', score: 0, max_score: 1, output: expect.stringContaining('undefined') },
    ],
  });
});
