import type { Command } from 'commander';
import { packagePath } from '../node/package-files.ts';
import { collect } from '../node/repeated-option.ts';
import { featuresBeside } from './own-labs.ts';
import type { TestFlags } from './testing/run-features.ts';
import { takeTrialFlags } from './testing/trial-flags.ts';

export function addCommands(program: Command): void {
  takeTrialFlags(program.command('test'))
    .description('run Gherkin features with cucumber-js')
    .argument(
      '[PATH...]',
      'feature files, folders or FILE:LINE (default: the bundled features, or those beside --lab)',
    )
    .option('--tags <EXPR>', 'only the scenarios that match a tag expression')
    .option('--name <TEXT>', 'only the scenarios with this in their name', collect)
    .option('--dry-run', 'only parse the features and match their steps')
    .option(
      '--format <NAME[:FILE]>',
      'pretty, progress, junit, html, json, message or gradescope',
      collect,
    )
    .option('--runs <DIR>', "save each scenario's run")
    .option(
      '--matrix [FILE]',
      'print the requirements matrix, or save it as .csv, .json, .md or .tex',
    )
    .option(
      '--coverage [DIR]',
      'say which states and transitions were reached, and save their statecharts',
    )
    .option('--code <FILE>', "judge a student's code (default scenarios: those tagged @assignment)")
    .option('--bugs', 'say which classic bugs the scenarios catch')
    .option('--watch', 'run again whenever a file changes')
    .action(async (given: string[], flags: TestFlags & { lab?: string[] }) => {
      const paths = given.length > 0 ? given : (flags.lab ?? []).map(featuresBeside);
      if (flags.watch) {
        const { splitLines } = await import('./testing/find-features.ts');
        const features =
          paths.length > 0 ? paths.map((path) => splitLines(path).path) : [packagePath('features')];
        return (await import('./testing/watch.ts')).watchAndRun([
          ...features,
          ...(flags.steps ?? []),
          ...(flags.program ?? []),
          ...(flags.code === undefined ? [] : [flags.code]),
          ...(flags.phrases === undefined ? [] : [flags.phrases]),
          ...(flags.lab ?? []),
        ]);
      }
      const { runFeatures } = await import('./testing/run-features.ts');
      process.exitCode = (await runFeatures(paths, flags)) ? 0 : 1;
    });
}
