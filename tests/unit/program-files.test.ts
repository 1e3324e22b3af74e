import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readProgram } from '../../src/node/read-program.ts';
import { folderWith } from '../support/command.ts';
import { gather, namesOf, PICTURE, zipOf } from '../support/program-files.ts';

describe('what is kept', () => {
  const project = {
    'lab 3/src/main.ts': "import { pad } from './util.js';\r\n",
    'lab 3/src/util.ts': 'export const pad = 1;',
    'lab 3/src/util.js': 'exports.pad = 1;',
    'lab 3/dist/main.js': '',
    'lab 3/dist/main.js.map': '{}',
    'lab 3/package-lock.json': '{}',
    'lab 3/words.txt': new Uint8Array([99, 97, 102, 0xe9]),
    'lab 3/logo.png': PICTURE,
    'lab 3/.git/HEAD': 'ref',
    'lab 3/node_modules/left/index.js': '',
    '__MACOSX/lab 3/._words.txt': PICTURE,
  };

  test.each([
    ['a folder', project],
    ['a zip', { 'work.zip': zipOf(project) }],
    ['a zip of a zip', { 'outer.ZIP': zipOf({ 'work.zip': zipOf(project) }) }],
  ])('%s gives the sources and the data, and says what it left out', (_, files) => {
    expect(gather(files)).toEqual({
      main: 'src/main.ts',
      files: [
        { name: 'src/main.ts', text: "import { pad } from './util.js';\n" },
        { name: 'src/util.ts', text: 'export const pad = 1;' },
        { name: 'words.txt', text: 'café' },
      ],
      guesses: [
        'words.txt: The file is not UTF-8, so it is read as Windows-1252.',
        'Left out, as not text: logo.png.',
        'Left out, as made by a tool: dist/main.js and src/util.js.',
      ],
    });
  });

  test('a zip beside the sources is not opened', () => {
    expect(namesOf(gather({ 'a.js': '', 'hand-in.zip': zipOf({ 'b.js': '' }) }))).toEqual(['a.js']);
  });

  test.each([
    [{ 'notes.txt': 'hello' }, 'there is no source'],
    [{ 'a.js': PICTURE }, 'a.js is not a text file'],
    [{ 'a.zip': 'PK' }, 'the zip is damaged'],
    [{ 'a.js': '', 'b.txt': 'b'.repeat(3e6), 'c.txt': 'c'.repeat(3e6) }, 'more than 5 MB'],
    [
      {
        'a.zip': zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.js`, '']))),
      },
      '5,000 files',
    ],
  ])('refusal %#', (files, problem) => {
    expect(() => gather(files)).toThrow(problem);
  });
});

describe('where it starts', () => {
  const two = { 'src/game.js': '', 'src/demo.ts': '', 'README.md': '' };

  test.each(['src/game.js', 'game.js', 'game', 'Game', './src/game', 'lab\\src\\game.js'])(
    '--main %s',
    (main) => {
      expect(gather(two, main).main).toBe('src/game.js');
    },
  );

  test('a doubt names the sources and the flag', () => {
    expect(() => gather(two)).toThrow(
      'could start at src/demo.ts or src/game.js; choose one with --main',
    );
    expect(() => gather(two, 'gam')).toThrow(
      'no source called "gam"; give --main src/demo.ts or src/game.js',
    );
  });

  test.each([
    [{ main: 'dist/demo.js' }, 'src/demo.ts'],
    [{ main: 'src/demo.ts', scripts: { start: 'node src/game.js' } }, 'src/game.js'],
    [{ main: 'index.js', bin: { play: './src/game.js' } }, 'src/game.js'],
  ])('package.json with %j', (manifest, main) => {
    expect(gather({ ...two, 'package.json': JSON.stringify(manifest) }).main).toBe(main);
  });

  test('tests, settings and imports in comments do not count', () => {
    const files = {
      'play.js': "const a = require('./lib'); await import(`./late.mjs`);",
      'lib/index.js': "// import '../play.js';\nexport * from './deep';",
      'lib/deep.ts': 'let broken = ;',
      'late.mjs': '',
      'play.test.js': "import './play.js';",
      'vite.config.js': '',
    };
    expect(gather(files)).toMatchObject({ main: 'play.js', guesses: [] });
  });

  test('a backup gives way, and that is said', () => {
    expect(gather({ 'main.js': '', 'main copy.js': '' }).guesses).toEqual([
      'The program starts at main.js, and not at main copy.js. Choose another with --main.',
    ]);
  });
});

describe('on disk', () => {
  const downloads = {
    'app/main.js': `import '../lib/util.js'; import table from './table.json';
      read('words.txt'); read(join(__dirname, 'data', 'a.csv')); read(\`levels/\${n}.txt\`);
      print('private', '.env', '/', './', '', '../../outside.txt');`,
    'lib/util.ts': "import '../app/main.js';",
    'app/table.json': '[]',
    'app/words.txt': 'a',
    'app/data/a.csv': '1',
    'app/data/b.csv': '2',
    'app/levels/1.txt': '#',
    'app/private/diary.txt': 'no',
    'app/.env': 'no',
    'app/other.js': '',
    'app/asked.txt': 'yes',
  };

  test('one source brings what it imports and names, and nothing else', async () => {
    using folder = folderWith({
      ...Object.fromEntries(
        Object.entries(downloads).map(([name, text]) => [`home/${name}`, text]),
      ),
      'outside.txt': 'no',
      'far/input.txt': 'far',
    });
    const far = join(folder.path, 'far/input.txt');
    const program = await readProgram([join(folder.path, 'home/app/main.js')], undefined, [
      'asked.txt',
      far,
      '7',
    ]);
    expect(namesOf(program)).toEqual([
      'app/asked.txt',
      'app/data/a.csv',
      'app/levels/1.txt',
      'app/main.js',
      'app/table.json',
      'app/words.txt',
      'input.txt',
      'lib/util.ts',
    ]);
    expect(program).toMatchObject({ main: 'app/main.js', args: ['asked.txt', 'input.txt', '7'] });
  });

  test('a folder and its zip are the same program, and a film in it does no harm', async () => {
    const files = { 'work/main.js': "import './b.js';", 'work/b.js': '', 'work/in/c.txt': 'c' };
    using folder = folderWith({
      ...files,
      'work.zip': zipOf(files),
      'work/film.mp4': new Uint8Array(21e6),
    });
    const loose = await readProgram([join(folder.path, 'work')]);
    expect(namesOf(loose)).toEqual(['b.js', 'in/c.txt', 'main.js']);
    expect(loose.guesses).toEqual(['Left out, as larger than 5 MB: film.mp4.']);
    expect(await readProgram([join(folder.path, 'work.zip')])).toEqual({ ...loose, guesses: [] });
  });

  test('a missing file is named', async () => {
    await expect(readProgram(['nowhere.js'])).rejects.toThrow('nowhere.js: there is no such file');
  });
});
