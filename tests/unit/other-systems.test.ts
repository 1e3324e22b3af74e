import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeWhole } from '../../src/node/files.ts';
import { folderWith } from '../support/command.ts';

// Here every folder that exists is refused, as Node's documentation says that Windows refuses a drive's root.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  const mkdir = (path: string, options: object) =>
    existsSync(path)
      ? Promise.reject(Object.assign(new Error('EPERM'), { code: 'EPERM' }))
      : real.mkdir(path, options);
  return { ...real, mkdir };
});

test('a file is written into a folder that cannot be made again, and into a new one', async () => {
  using folder = folderWith();
  for (const name of ['maze.svg', 'figures/new/maze.svg']) {
    await writeWhole(join(folder.path, name), name);
    expect(folder.read(name)).toBe(name);
  }
});

test('PowerShell passes on every word of the manual’s commands', () => {
  const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name));
  const commands = ['README.md', ...pages].flatMap(
    (page) => readFileSync(page, 'utf8').match(/(?<=^|`)(npx )?chalkstep [^`#[\n]*/gm) ?? [],
  );
  expect(commands.length).toBeGreaterThan(50);
  const bare = commands.map((command) => command.replace(/"[^"]*"|'[^']*'/g, '""'));
  expect(bare.filter((command) => / @|,/.test(command))).toEqual([]);
});

test('a checkout with core.autocrlf has the starters as they are', () => {
  const starter = readFileSync('java/maze/Maze.java', 'utf8');
  using folder = folderWith({
    '.gitattributes': readFileSync('.gitattributes'),
    'Maze.java': starter,
  });
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd: folder.path });
  git('init', '--quiet');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  expect(folder.read('out/Maze.java')).toBe(starter);
});
