import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { FileError, writeWhole } from '../node/files.ts';
import { packagePath } from '../node/package-files.ts';
import { collect } from '../node/repeated-option.ts';
import { writeRunFile } from '../timeline/run-file.ts';

interface Flags {
  readonly tags?: string;
  readonly dryRun?: true;
  readonly format?: string[];
  readonly runs?: string;
}

export function addCommands(program: Command): void {
  program
    .command('test')
    .description('run Gherkin features with cucumber-js')
    .argument('[PATH...]', 'feature files or folders (default: the bundled features)')
    .option('--tags <EXPR>', 'only the scenarios that match a tag expression')
    .option('--dry-run', 'only parse the features and match their steps')
    .option('--format <NAME[:FILE]>', "one of Cucumber's formatters", collect)
    .option('--runs <DIR>', "save each scenario's run")
    .action(runFeatures);
}

async function runFeatures(given: string[], { tags, dryRun, format, runs }: Flags): Promise<void> {
  const missing = given.find((path) => !existsSync(path.replace(/(:\d+)+$/, '')));
  if (missing)
    throw new FileError(
      missing,
      new InputError('there is no such file', 'check the name and the folder'),
    );
  const { loadConfiguration, runCucumber } = await import('@cucumber/cucumber/api');
  const { cucumberSupport } = await import('./cucumber-support.ts');
  const { labs, steps } = await (await import('../labs/catalogue.ts')).loadCatalogue();
  const support = cucumberSupport(steps, { labs }, async ({ opened }, { pickle }) => {
    if (runs === undefined || !opened) return;
    const name = `${pickle.name.replace(/[^\p{L}\p{N}]+/gu, '-')}.run.json`;
    await writeWhole(join(runs, name), writeRunFile(opened.lab, opened.run, opened.timeline));
  });
  const paths = given.length > 0 ? given : [packagePath('features')];
  const provided = { paths, tags: tags ?? '', dryRun: dryRun ?? false, format: format ?? [] };
  const { runConfiguration } = await loadConfiguration({ file: false, provided });
  const { success } = await runCucumber({ ...runConfiguration, support });
  process.exitCode = success ? 0 : 1;
}
