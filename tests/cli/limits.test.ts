import { spawnSync } from 'node:child_process';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pack } from '../../src/timeline/packed.ts';
import { BIN, folderWith } from '../support/command.ts';

const MB = 2 ** 20;
const entities = Array.from(
  { length: 9 },
  (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`,
).join('');

test.each<[string, string[], () => string | Uint8Array, RegExp]>([
  ['a file over 20 MB', ['run', 'maze', 'in'], () => '#'.repeat(21 * MB), /20 MB/],
  ['a maze too wide', ['run', 'maze', 'in'], () => `${'#'.repeat(5 * MB)}\nS.E`, /2,048/],
  ['a maze too tall', ['run', 'maze', 'in'], () => `S.E\n${'#.#\n'.repeat(MB)}`, /2,048/],
  ['a maze nested too deep', ['run', 'maze', 'in'], () => `${'['.repeat(MB)}0`, /deep|nest/],
  [
    'a level too large',
    ['run', 'sokoban', 'in'],
    () => `${'#'.repeat(500)}\n#@$.#\n${'#'.repeat(500)}`,
    /100/,
  ],
  [
    'a level whose counts explode',
    ['run', 'sokoban', 'in'],
    () => '999999999#\n#@$.#\n999999999#',
    /100|large|level/,
  ],
  [
    'moves whose counts explode',
    ['run', 'sokoban', '--moves', '9999(9999(9999(lr)))'],
    () => '',
    /10 MB|10,000,000|too many/,
  ],
  [
    'XML whose entities explode',
    ['run', 'sokoban', 'in'],
    () =>
      `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "#">${entities}]><SokobanLevels><LevelCollection><Level><L>&e9;</L></Level></LevelCollection></SokobanLevels>`,
    /./,
  ],
  [
    'a world nested too deep',
    ['run', 'dungeon', 'in'],
    () => `{"locations":${'['.repeat(MB)}${']'.repeat(MB)}}`,
    /./,
  ],
  [
    'a zip that explodes',
    ['import', 'in'],
    () => zipSync({ 'word/document.xml': new Uint8Array(200 * MB) }, { level: 1 }),
    /50 MB/,
  ],
  [
    'a packed run that explodes',
    ['handout', 'in', '-o', 'a.md'],
    () => `chalkstep-lesson: 1\n## A\n@packed ${pack('a'.repeat(100 * MB))}`,
    /10 MB/,
  ],
])('%s is refused within 200 MB of heap', (_, words, content, reason) => {
  using folder = folderWith({ in: content() });
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=200', BIN, ...words],
    { cwd: folder.path, encoding: 'utf8' },
  );
  expect(stderr).toMatch(reason);
  expect(stderr).not.toContain('a fault in Chalkstep');
  expect(status).toBe(2);
});
