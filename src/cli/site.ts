import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { inFile } from '../node/files.ts';
import { packagePath } from '../node/package-files.ts';
import { print } from '../node/terminal.ts';

export function addCommands(program: Command): void {
  program
    .command('site')
    .description('write the page as static files, for any web server and any path on it')
    .argument('<DIR>', 'a new folder, or one that this command has written before')
    .action((folder: string) =>
      inFile(folder, async () => {
        const isOurs = ['service-worker.js', 'files/resvg.wasm'].every((file) =>
          existsSync(join(folder, file)),
        );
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
        await cp(packagePath('dist/page'), folder, { recursive: true });
        print(
          `The site is in ${folder}. Rooms need chalkstep serve; all else works from any static host.`,
        );
      }),
    );
}
