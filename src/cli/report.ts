import type { Command } from 'commander';
import { formatOf } from '../export/format.ts';
import { REPORT_FORMATS } from '../export/report/model.ts';
import type { Subject } from '../export/subject.ts';
import { inFile, readText } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import type { ResultFlags } from './testing/report-results.ts';
import { takeTrialFlags } from './testing/trial-flags.ts';

interface Flags extends ResultFlags {
  readonly output: string;
  readonly title: string;
  readonly author?: string;
  readonly theme?: string;
  readonly font?: readonly string[];
}

export function addCommands(program: Command): void {
  takeTrialFlags(program.command('report'))
    .description('write a report of runs and features')
    .argument('<RUN_OR_FEATURE...>', '.run.json files, and feature files or folders')
    .requiredOption('-o, --output <FILE>', '.html, .pdf, .docx or .md')
    .option('--title <TEXT>', "the report's title", 'Lab report')
    .option('--author <NAME>', 'your name, under the title')
    .option('--theme <NAME>', 'colour or print')
    .option('--tags <EXPR>', 'only the scenarios that match a tag expression')
    .option('--name <TEXT>', 'only the scenarios with this in their name', collect)
    .option('--code <FILE>', 'run the scenarios on your own code')
    .option('--font <FILE>', 'a font for glyphs that the built-in ones lack', collect)
    .action(report);
}

async function report(paths: readonly string[], flags: Flags): Promise<void> {
  const isStill = formatOf(flags.output, REPORT_FORMATS) === 'docx';
  const { buildReport } = await import('../export/report/build-report.ts');
  const { writeReport } = await import('../export/report/write-report.ts');
  const { openRunFile } = await import('../labs/runs/saved-run.ts');
  const { exportHost, saveFiles } = await import('../node/export-host.ts');
  const host = await exportHost(flags.font);
  const isRun = (path: string): boolean => /\.json$/i.test(path);
  const runs: Subject[] = [];
  for (const file of paths.filter(isRun)) {
    const text = await readText(file);
    const { check, ...subject } = await inFile(file, () => openRunFile(text));
    const warning = await inFile(file, () => check());
    if (warning) host.warn(`${file}: ${warning}`);
    runs.push(subject);
  }
  const features = paths.filter((path) => !isRun(path));
  const { results, statuses, reach } =
    features.length > 0 || flags.program
      ? await (await import('./testing/report-results.ts')).resultsOf(features, flags)
      : { results: [], statuses: [] };
  const { title, author, theme } = flags;
  await saveFiles(
    await writeReport(
      await buildReport({ title, author, theme, runs, results, reach, isStill }, host),
      flags.output,
      host,
    ),
  );
  const failed = statuses.filter((status) => status !== 'passed').length;
  if (failed === 0) return;
  host.warn(`The report is written. ${failed} of its ${results.length} scenarios did not pass.`);
  process.exitCode = 1;
}
