import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import mermaid from 'mermaid';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

const SOURCES = {
  'work/main.js': `import { writeFileSync } from 'node:fs';
    import { Deck } from './lib/my deck.ts';
    writeFileSync('ran', '');
    function deal({ hands, size }, ...jokers) { return new Deck(); }`,
  'work/other.js': 'class Card { fold() {} }',
  'work/lib/my deck.ts': `export enum Suit { Hearts, Spades }
    class Card { constructor(readonly suit: Suit) {} }
    export class Deck { #cards: Map<string, Card[]> = new Map(); static #shuffle(): void {} }
    export const cut = (deck: Deck): { top: Card } => ({});`,
};
const words = (line: string) => line.split(' ');

test('a folder gives its class diagram, with no start chosen and nothing run', () => {
  using folder = folderWith(SOURCES);
  expect(folder.chalkstep(words('export work --view class -o a.svg'))).toMatchObject({
    status: 0,
    err: '',
  });
  for (const part of [
    '«module»',
    '«enumeration»',
    '>lib/my deck.ts<',
    'Card (other.js)',
    'deal({hands, size}, ...jokers): Deck',
  ])
    expect(folder.read('a.svg')).toContain(part);
  expect(existsSync(join(folder.path, 'ran'))).toBe(false);
});

test('one source brings its imports, and Mermaid accepts the text', async () => {
  using folder = folderWith(SOURCES);
  folder.chalkstep(words('export work/main.js --view class -o a.mmd'));
  const text = folder.read('a.mmd');
  expect(text.match(/(?<=class c\d\[").*(?="\])/g)).toEqual([
    'Suit',
    'Card',
    'Deck',
    'lib/my deck.ts',
    'main.js',
  ]);
  await expect(mermaid.parse(text)).resolves.toBeTruthy();
});

test.skipIf(spawnSync('plantuml', ['-version']).error)('PlantUML accepts the text', () => {
  using folder = folderWith(SOURCES);
  folder.chalkstep(words('export work --view class -o a.puml'));
  const input = folder.read('a.puml');
  expect(spawnSync('plantuml', ['-syntax'], { input, encoding: 'utf8' }).stdout).toMatch(
    /^CLASS\s+\(6 entities\)/,
  );
});

test('a syntax error is named, and the rest is drawn', () => {
  using folder = folderWith({ 'a.js': 'class A {\n  one() { let x = ; }\n  two() {}\n}' });
  const { status, err } = folder.chalkstep(words('export a.js --view class -o a.svg'));
  expect([status, err]).toEqual([
    0,
    expect.stringContaining('a.js:2: the syntax is not understood'),
  ]);
  expect(folder.read('a.svg')).toContain('two()');
});

test('an empty Java file is refused', () => {
  using folder = folderWith({ 'Main.java': '' });
  expect(folder.chalkstep(words('export Main.java --view class -o a.png'))).toMatchObject({
    status: 2,
    err: expect.stringContaining('declare no class'),
  });
});

test.each(['--view sequence', '--view class --step 3'])('%s needs a run', (flags) => {
  using folder = folderWith(SOURCES);
  expect(folder.chalkstep(words(`export work ${flags} -o a.svg`))).toMatchObject({
    status: 2,
    err: expect.stringContaining('needs a run'),
  });
});

test('a saved run is one whatever it is called', () => {
  using folder = folderWith();
  folder.chalkstep(words('run maze -o run.js'));
  folder.chalkstep(words('export run.js --view class -o a.svg'));
  expect(folder.read('a.svg')).toContain('RecursiveSolver');
});
