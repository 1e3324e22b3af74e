import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { loadLab } from '../labs/registry.ts';
import { FileError, writeWhole } from '../node/files.ts';
import { packagePath } from '../node/package-files.ts';
import { print } from '../node/terminal.ts';
import type { Code } from '../sandbox/trace.ts';

export function addCommands(program: Command): void {
  program
    .command('starter')
    .description("write an assignment's starter code")
    .argument('<LAB>', 'a lab that has an assignment')
    .argument('[DIR]', 'where to write it', '.')
    .option('--java', 'in Java, with its adapter')
    .action(async (id: string, folder: string, { java }: { java?: true }) => {
      const { starter } = await (
        await import('../labs/traced-lab.ts')
      ).assignmentOf(await loadLab(id));
      const files = (java ? await javaFiles(id) : [starter]).map(({ name, text }) => ({
        path: join(folder, name),
        text,
      }));
      const taken = files.find(({ path }) => existsSync(path));
      if (taken)
        throw new FileError(
          taken.path,
          new InputError('this file is there already', 'name another folder'),
        );
      for (const { path, text } of files) await writeWhole(path, text).then(() => print(path));
    });
}

async function javaFiles(lab: string): Promise<Code[]> {
  const root = packagePath(`java/${lab}`);
  const names = (await readdir(root, { recursive: true }))
    .filter((name) => name.endsWith('.java'))
    .sort();
  return Promise.all(
    names.map(async (name) => ({ name, text: await readFile(join(root, name), 'utf8') })),
  );
}
