import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { BUNDLED_FEATURES } from '../labs/gherkin/bundled-features.ts';
import { loadLab } from '../labs/registry.ts';
import { FileError, writeWhole } from '../node/files.ts';
import { print } from '../node/terminal.ts';

export function addCommands(program: Command): void {
  program
    .command('starter')
    .description("write an assignment's starter code, and its scenarios")
    .argument('<LAB>', 'a lab that has an assignment')
    .argument('[DIR]', 'where to write it', '.')
    .option('--java', 'in Java, with its adapter')
    .addOption(new Option('--python', 'in Python').conflicts('java'))
    .action(
      async (id: string, folder: string, { java, python }: { java?: true; python?: true }) => {
        const { starters } = await (
          await import('../labs/recorded/traced-run.ts')
        ).assignmentOf(await loadLab(id));
        const starter = starters.find(({ name }) => python && name.endsWith('.py')) ?? starters[0];
        const features = BUNDLED_FEATURES.filter(
          ({ name }) => name === `features/${id}/assignment.feature`,
        ).map(({ text }) => ({ name: `${id}.feature`, text }));
        const files = [
          ...(java
            ? await (await import('../students/work/java/files.ts')).javaFilesOf(id)
            : [starter]),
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
      },
    );
}
