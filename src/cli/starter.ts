import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { loadLab } from '../labs/registry.ts';
import { FileError, writeWhole } from '../node/files.ts';
import { print } from '../node/terminal.ts';
import { BUNDLED_FEATURES } from '../labs/bundled-features.ts';

export function addCommands(program: Command): void {
  program
    .command('starter')
    .description("write an assignment's starter code, and its scenarios")
    .argument('<LAB>', 'a lab that has an assignment')
    .argument('[DIR]', 'where to write it', '.')
    .option('--java', 'in Java, with its adapter')
    .action(async (id: string, folder: string, { java }: { java?: true }) => {
      const { starter } = await (
        await import('../labs/traced-run.ts')
      ).assignmentOf(await loadLab(id));
      const features = BUNDLED_FEATURES.filter(
        ({ name }) => name === `features/${id}/assignment.feature`,
      ).map(({ text }) => ({ name: `${id}.feature`, text }));
      const files = [
        ...(java ? await (await import('../students/java/files.ts')).javaFilesOf(id) : [starter]),
        ...features,
      ].map(({ name, text }) => ({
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
