import { describe, expect, test } from 'vitest';
import { lab } from '../../src/labs/sokoban/lab.ts';
import { levelList } from '../../src/labs/sokoban/level-list.ts';
import { movesText } from '../../src/labs/sokoban/moves-file.ts';
import { expandMoves } from '../../src/labs/sokoban/read/lurd.ts';
import { decodeText } from '../../src/text/decode-text.ts';
import { game, rows } from '../support/sokoban.ts';

const BOARD = ['######', '#@$ .#', '# *  #', '######'];
const A = rows(...BOARD);
const listed = (text: string) =>
  (
    levelList.answer(text, {}).json as {
      levels: { title: string; error?: string; solutions: unknown[] }[];
    }
  ).levels;
const xml = (title: string, head = '') =>
  `${head}<SokobanLevels><LevelCollection><Level Id="${title}">${BOARD.map((row) => `<L>${row}</L>`).join('\n')}</Level></LevelCollection></SokobanLevels>`;

describe('a board', () => {
  test.each([
    ['floors as - and _', rows('######', '#@$-.#', '#_*__#', '######')],
    ['letters', rows('######', '#pb .#', '# B  #', '######')],
    ['counts, groups and bars', '6#|#pb-.#|#-B2-#|2(3#)|'],
    ['comments', `:: note\n; more\n######\n#@$ .# ; the robot\n# *  #\n######`],
    ['an indent and no-break spaces', A.replace(/^(?=#)/gm, '    ').replace(/ /g, '\u00a0')],
    ['tabs as its indent', A.replace(/^(?=#)/gm, '\t')],
    ['a rule of stars above and below', `******\n${A.trimEnd()}\n******`],
    ['a banner and a heading', `##########\n\n# My level\n${A}`],
    [
      'XML with a DOCTYPE',
      xml('a', '<?xml version="1.0"?><!DOCTYPE SokobanLevels SYSTEM "Lev.dtd">'),
    ],
  ])('may be written with %s', (_, text) => {
    expect(lab.read(text, {}).input.board).toEqual(BOARD);
  });

  test.each([
    [rows('#####', '# $.#', '#####'), 'f:1:1: the level has no robot'],
    [rows('#######', '#@@@@@#', '#######'), 'f:2:6: the level has 5 robots'],
    [rows('#####', '#@$.#', '## ##'), 'f:3:3: the wall is open at (2,2)'],
    [rows('######', '#@$$.#', '######'), 'the level has 2 crates and 1 goal'],
    [rows('######', '#@$x.#', '######'), 'f:2:4: "x" is not a square'],
    ['101#|#@$.96-#|101#', 'larger than 100 by 100'],
    ['99(99(99(99(#))))|#@#', 'larger than 100 by 100'],
    ['5#|#@2($.#|5#', 'a ( is never closed'],
    [xml('a').slice(0, 90), 'never closed'],
    ['Dear reader', 'there is no Sokoban level here'],
  ])('%j is refused with its place', (text, message) => {
    let said = '';
    try {
      lab.read(text, {});
    } catch (error) {
      said = (error as { inFile(name: string): string }).inFile('f');
    }
    expect(said).toContain(message);
  });

  test('may be 100 by 100', () => {
    expect(lab.read('100#|#@$.95-#|97(#98-#|)100#', {}).input.board).toHaveLength(100);
  });

  test('may have walled-off crates, and a robot on a goal', () => {
    const text = rows('########', '#+$ #$*#', '#   ####', '#####');
    expect(game(text, [], { moves: 'drrul' }).result().solved).toBe(true);
  });

  test('that starts solved can be played, and ends when a push solves it again', () => {
    const text = rows('######', '#@*  #', '#    #', '######');
    expect(game(text).result().solved).toBe(true);
    expect(game(text, ['1 right', '1 undo']).timeline.finish()).toBe('waiting');
    expect(game(text, [], { moves: 'rdrrul' }).timeline.finish()).toBe('done');
  });
});

describe('a collection', () => {
  test.each([
    ['above', `Some notes\non the set\n\nOne\n\n${A}\nTwo\n${A}`],
    ['above, as comments', `; The set\n;\n; One\n\n${A}\n; Two\n\n${A}`],
    ['above, before an author', `One\nAuthor: Ann\n${A}\nTwo\nAuthor: Bo\n${A}`],
    ['above, as properties', `Title: One\n${A}\nTitle: Two\n${A}`],
    ['below, as properties', `Title: The set\n\n${A}Title: One\nAuthor: Ann\n\n${A}Title: Two\n`],
    ['below, as comments', `; The set\n\n${A}; One\n\n${A}; Two\n`],
    ['below, apart', `${A}\nOne\n\n${A}\nTwo\n`],
  ])('may have its titles %s', (_, text) => {
    expect(listed(text).map(({ title }) => title)).toEqual(['One', 'Two']);
  });

  test('keeps its other levels when one is broken', () => {
    const text = `${A}\n${A.replace('@', '?')}\n${A}`;
    expect(listed(text).map(({ error }) => error?.slice(0, 7))).toEqual([
      undefined,
      'line 7:',
      undefined,
    ]);
    expect(lab.read(text, { level: '3' }).input.board).toEqual(BOARD);
    expect(() => lab.read(text, { level: '4' })).toThrow('from 1 to 3');
  });

  test('has its solutions replayed, with the pushes taken from the board', () => {
    const [one, two] = listed(
      `One\n${A}\nBest\nr\nr\nTime: 1\n\nSaved\nDU*\n\nSolution: 2R\n\nDull\n\n${A}`,
    );
    expect(one.solutions).toEqual([
      { title: 'Best', solved: true, moves: 2, pushes: 2 },
      { title: 'Saved', solved: false, moves: 2, pushes: 0 },
      { title: 'Solution', solved: true, moves: 2, pushes: 2 },
    ]);
    expect(two.title).toBe('Dull');
  });

  test('is read in ISO-8859-1', () => {
    const bytes = Buffer.from(xml('é', '<?xml version="1.0" encoding="ISO-8859-1"?>'), 'latin1');
    expect(listed(decodeText(bytes).text)[0].title).toBe('é');
  });

  test('never has the entities of its DOCTYPE expanded', () => {
    const head = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY big "lots">]>';
    expect(listed(xml('&big; &amp;', head))[0].title).toBe('&big; &');
  });

  test.each(lab.examples.filter(({ text }) => text.includes('Solution')))(
    'the built-in $id is solved by its solution',
    ({ text }) => expect(listed(text)[0].solutions).toMatchObject([{ solved: true }]),
  );
});

describe('LURD', () => {
  test('has counts and nested groups', () => {
    expect(expandMoves('2(3(dr)R) 2u')).toBe('drdrdrrdrdrdrruu');
  });

  test.each([
    ['999(999(999r))', 'more than 10 MB'],
    [`${'('.repeat(101)}r${')'.repeat(101)}`, 'more than 100 deep'],
    ['rr3', 'a count has nothing after it'],
    ['rx', '"x" (character 2) is not a move'],
    ['[]Ur', 'reverse mode'],
    ['{r}u', 'no robot at (1,2)'],
  ])('%j is refused', (moves, message) => {
    expect(() => lab.read(A, { moves })).toThrow(message);
  });

  test('is written without what was undone, and read back from a .sok file', () => {
    const session = game(A, ['1 down', '1 undo', '1 right', '1 right']).session();
    expect(movesText(session, 'lurd')).toBe('RR\n');
    expect(listed(movesText(session, 'sok'))).toMatchObject([
      { title: 'test', solutions: [{ solved: true }] },
    ]);
  });
});

test.each([
  [['*****', '#@$.#', '#####']],
  [['#####', '#@$.#', '*****']],
  [['*****', '*@$.*', '*   *', '*****']],
])('crates on goals may be an edge: %j', (board) => {
  expect(lab.read(`Top\n\n${board.join('\n')}`, {}).input.board).toEqual(board);
});

test('a line in quotes under a number is the title', () => {
  const text = `; 7\n'Short hop'\n\n${A}\n\n; 8\n"Long way"\n\n${A}\n\n; 9\n\n${A}`;
  expect(listed(text).map(({ title }) => title)).toEqual(['Short hop', 'Long way', '9']);
});
