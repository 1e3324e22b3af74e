import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { inFile, writeWhole } from '../node/files.ts';
import { packagePath } from '../node/package-files.ts';
import { print } from '../node/terminal.ts';

/** A site is known for ours by these. They are written first, so that an interrupted one is known too. */
const MARKS = ['service-worker.js', join('files', 'resvg.wasm')];

export function addCommands(program: Command): void {
  program
    .command('site')
    .description('write the page as static files, for any web server and any path on it')
    .argument('<DIR>', 'a new folder, or one that this command has written before')
    .action((folder: string) =>
      inFile(folder, async () => {
        const isOurs = MARKS.every((file) => existsSync(join(folder, file)));
        if (
          existsSync(folder) &&
          !isOurs &&
          (await readdir(folder)).some((name) =>
            ['index.html', 'icon.svg', 'service-worker.js', 'files'].includes(name),
          )
        )
          throw new InputError(
            'this folder holds another site, which would be overwritten',
            'name a new folder inside it',
          );
        await copyPage(folder);
        print(
          `The site is in ${folder}. Rooms need chalkstep serve; all else works from any static host.`,
        );
      }),
    );
}

async function copyPage(folder: string): Promise<void> {
  const page = packagePath('dist/page');
  for (const name of new Set([...MARKS, ...(await readdir(page, { recursive: true }))])) {
    const source = join(page, name);
    if ((await stat(source)).isFile()) await writeWhole(join(folder, name), await readFile(source));
  }
}
