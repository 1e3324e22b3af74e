import { describe, expect, test } from 'vitest';
import { readMaze } from '../../src/labs/maze/read/read-maze.ts';
import { decodeText } from '../../src/text/decode-text.ts';

const CLEAN = { grid: ['#####', '#...#', '#.#.#', '#####'], start: [1, 1], ends: [[2, 3]] };
const NUMBERS = [
  [-1, -1, -1, -1, -1],
  [-1, 1, 0, 0, -1],
  [-1, 0, -1, 2, -1],
  [-1, -1, -1, -1, -1],
];
const DRAWING = '#####\n#S..#\n#.#E#\n#####\n';
const BINARY = '1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n';
const joined = (separator: string) => NUMBERS.map((row) => row.join(separator)).join('\n');

test.each([
  ["the lab's numbers, with spaces", joined(' ')],
  ['commas', joined(',')],
  ['semicolons', joined(';')],
  ['quoted fields, with spaces after them', joined('" ;"').replace(/^.+$/gm, '"$&" ')],
  ['quoted decimal commas', joined(',0","').replace(/^.+$/gm, '"$&,0"')],
  ['tabs', joined('\t')],
  ['JSON', JSON.stringify(NUMBERS, null, 1)],
  [
    'Java',
    `int[][] maze = {\n${NUMBERS.map((row) => `  {${row.join(', ')}}, // a row`).join('\n')}\n};`,
  ],
  [
    'Python strings',
    `maze = [\n${DRAWING.trim()
      .split('\n')
      .map((row) => `  '${row}',`)
      .join('\n')}\n]`,
  ],
  ['0 and 1, with no marks', BINARY],
  ['0 and 1, with letters', '1,1,1,1,1\n1,S,0,0,1\n1,0,1,F,1\n1,1,1,1,1'],
  ['a header that counts from 1', `4 5\n2 2\n3 4\n${BINARY}`],
  ['a header that would land on a wall if it counted from 1', `4 5\n1 1\n2 3\n${BINARY}`],
  ['a title and blank lines', `Week 8 maze\n\n${DRAWING}\n\n`],
  ['lower case', DRAWING.toLowerCase()],
  ['trailing spaces', DRAWING.replace('#S..#', '#S..#   ')],
  ["Pacman's lone dot", '%%%%%\n%P  %\n% %.%\n%%%%%'],
  ...[...'%+X@*█'].map((wall) => [
    `${wall} for walls`,
    DRAWING.replaceAll('#', wall).replace('S', 'A').replace('E', 'B'),
  ]),
])('a maze is read from %s', (_, text) => {
  expect(readMaze(text).layout).toEqual(CLEAN);
});

test.each([
  [
    'UTF-8 with a byte-order mark and CRLF',
    Buffer.from(`\ufeff${DRAWING.replaceAll('\n', '\r\n')}`),
  ],
  ['UTF-16', Buffer.from(`\ufeff${DRAWING}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${DRAWING}`, 'utf16le').swap16()],
  [
    'Windows-1252 with CR',
    Buffer.from(`Dédale numéro un\r${DRAWING.replaceAll('\n', '\r')}`, 'latin1'),
  ],
])('a file saved as %s gives the same maze', (_, bytes) => {
  expect(readMaze(decodeText(bytes).text).layout).toEqual(CLEAN);
});

test('thin walls become a grid of blocks', () => {
  const { layout } = readMaze('+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+');
  expect(layout).toEqual({
    grid: ['#####', '#...#', '###.#', '#...#', '#####'],
    start: [1, 1],
    ends: [[3, 1]],
  });
});

test('a MovingAI map takes its start and end from the options', () => {
  const { layout } = readMaze('type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n', {
    start: '1,0',
    end: '0,0',
  });
  expect(layout).toEqual({ grid: ['.#.', '..#'], start: [1, 0], ends: [[0, 0]] });
});

test('with a start and no end, the open border squares are exits, and the guess is said', () => {
  const { layout, guesses } = readMaze('+++++\n  S +\n+++ +');
  expect(layout.ends.toSorted()).toEqual([
    [1, 0],
    [2, 3],
  ]);
  expect(guesses.join()).toContain('exit');
});

describe('a doubt is named with the option that settles it', () => {
  test.each([
    ['1,1,0\n0,1,0\n0,1,1', {}, '--wall 0'],
    ['#####\n#S.S#\n##E##', {}, '--start'],
    [DRAWING, { start: '0,0' }, 'wall'],
    [DRAWING, { end: '9,9' }, '--end'],
    ['', {}, 'no maze'],
    ['#DIV/0!,-1,-1,-1\n-1,1,2,-1', {}, 'is not a wall'],
    ['-1,1,2,-1\n-1,about -1,-1,-1', {}, 'is not a wall'],
    [`S${'.'.repeat(3000)}E\n${'#'.repeat(3002)}`, {}, '2,048'],
  ])('case %#', (text, choices, words) => {
    expect(() => readMaze(text, choices)).toThrow(words);
  });
});

describe('margins', () => {
  const indented = (text: string, margin: string) => text.replace(/^(?=.)/gm, margin);

  test('spaces at the ends are squares where they make the rows equally wide', () => {
    for (const header of ['', '3 4\n'])
      expect(readMaze(`${header} S  \n### \n E  \n`).layout.grid).toEqual(['....', '###.', '....']);
    expect(readMaze(DRAWING.replaceAll('\n', '  \n')).layout).toEqual(CLEAN);
  });

  test.each([
    DRAWING,
    ' S  \n### \n E  ',
    BINARY,
    '+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+',
  ])('tabs and spaces indent %j alike', (text) => {
    const walled = text.replace(/^ /gm, '.');
    for (const margin of ['\t', '\t\t', '    ', '  \t'])
      expect(readMaze(indented(walled, margin)).layout).toEqual(readMaze(walled).layout);
  });

  test('a narrow margin that a path could use is a corridor', () => {
    expect(readMaze('  S#\n  ##\n  E#').layout.grid).toEqual(['...#', '..##', '...#']);
  });

  test('a slip in an indented row is reported at its own column', () => {
    expect(() => readMaze(indented('#####\n#S?E#\n#####', '    '))).toThrow(
      expect.objectContaining({ place: { line: 2, column: 7 } }),
    );
  });
});

describe('source code with several arrays', () => {
  const java = (name: string, rows: number[][], before = '') =>
    `int[][] ${name} = new int[][] {\n${rows.map((row) => `${before}{${row.join(', ')}}`).join(',\n')}};\n`;
  const MAZE = java('maze', NUMBERS);
  const OTHER = NUMBERS.map((row) => row.toReversed());

  test.each([
    `${MAZE}int[] pos = new int[] {0, 0};`,
    `int[] pos = new int[] {0, 0};\n${java('maze', NUMBERS, 'new int[] ')}`,
    `${java(
      'steps',
      Array.from({ length: 12 }, (_, at) => [at % 2, -1]),
    )}${MAZE}`,
    `${MAZE}${java('marks', Array(9).fill(Array(9).fill(0)))}${java('solution', OTHER)}`,
    `String[] help = {"Welcome to the maze of doom", "Press any key to go on", "Bye"};\n${MAZE}`,
    NUMBERS.map((row, at) => `maze[${at}] = new int[] {${row.join()}};`).join('\n') +
      '\nint[] pos = {0, 0};',
    NUMBERS.map((row) => `maze.add(new int[] {${row.join()}});`).join('\n') +
      '\nint[] pos = {0, 0};',
  ])('the maze is found in case %#', (text) => {
    expect(readMaze(text).layout).toEqual(CLEAN);
  });

  test('where two could be it, a name or a line chooses', () => {
    const text = java('hard', OTHER) + MAZE;
    expect(() => readMaze(text)).toThrow(/"hard" at line 2 or "maze" at line 7.*--array/);
    expect(() => readMaze(text, { array: 'easy' })).toThrow('no array is "easy"');
    for (const array of ['maze', '7']) expect(readMaze(text, { array }).layout).toEqual(CLEAN);
  });
});
