import mammoth from 'mammoth';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';
import { BOT, SOLVER } from '../support/students.ts';

const FILES = {
  'a.feature':
    'Feature: F\n @REQ-1\n Scenario: S\n  Given the built-in maze example\n  When I solve the maze\n  Then the maze is solved\n',
  'mine.ts': SOLVER,
};
const CHOICES: [words: string[], code: string][] = [
  [[], 'the built-in recursive solver'],
  [['--code', 'mine.ts'], 'mine.ts'],
];

test.each(CHOICES)('each format of test %j names %s', (words, code) => {
  using folder = folderWith(FILES);
  const formats = ['pretty', 'progress', 'summary', 'usage', 'junit', 'html', 'json', 'message'];
  const files = formats.flatMap((name) => ['--format', `${name}:${name}.out`]);
  const { out } = folder.chalkstep(['test', 'a.feature', ...words, ...files, '--matrix', 'm.csv']);
  for (const text of [out, ...formats.map((name) => folder.read(`${name}.out`))])
    expect(text).toContain(`Judged: ${code}.`);
  expect(folder.read('m.csv')).toContain(`REQ-1,S,passed,${code}`);
});

test('XML keeps standard output to itself, and counts the scenarios of each code', () => {
  const bot =
    ' Scenario: B\n  Given the built-in battleship example\n  And the bot is "hunt"\n  When the bot plays to the end\n';
  using folder = folderWith({ 'a.feature': FILES['a.feature'] + bot });
  const { out } = folder.chalkstep(['test', 'a.feature', '--format', 'junit']);
  expect(out).toMatch(/^<\?xml[^]*<\/testsuite>\s*$/);
  expect(out).toContain(
    'the built-in recursive solver (1 scenario) and the built-in hunt bot (1 scenario)',
  );
});

test.each(CHOICES)('a report %j names %s', async (words, code) => {
  using folder = folderWith(FILES);
  for (const name of ['r.md', 'r.html', 'r.docx'])
    folder.chalkstep(['report', 'a.feature', ...words, '-o', name]);
  const { value: word } = await mammoth.extractRawText({ buffer: folder.bytes('r.docx') });
  for (const text of [folder.read('r.md'), folder.read('r.html'), word])
    expect(text).toContain(`1 of 1 scenario passed. Judged: ${code}.`);
});

test("a tournament tells a built-in bot from a student's", () => {
  using folder = folderWith({ 'fast.ts': BOT });
  const words = ['tournament', '--bot', 'fast', '--bot', 'fast.ts', '--games', '2'];
  expect(folder.chalkstep(words).out).toMatch(
    /Judged +: the built-in fast bot[^]*Judged +: fast.ts/,
  );
});
