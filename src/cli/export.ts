import type { Command } from 'commander';
import type { ExportRequest } from '../export/request.ts';
import { isOwnLab } from '../labs/registry.ts';
import { inFile, readText } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import type { Outcome } from '../timeline/run.ts';

interface Flags extends ExportRequest {
  readonly font?: readonly string[];
  readonly output: string;
}

export function addCommands(program: Command): void {
  program
    .command('export')
    .description('save a figure or a trace of a run, or the class diagram of some sources')
    .argument(
      '<PATH...>',
      "a .run.json file; or for --view class, a program's files, folder or zip",
    )
    .requiredOption(
      '--view <VIEW>',
      "board, sequence, class, statechart, calls, memory, steps, or one of the lab's own",
    )
    .requiredOption(
      '-o, --output <FILE>',
      '.svg, .png, .pdf, .gif, .mmd or .puml; for steps, .csv, .json, .md or .tex; for memory, also .json',
    )
    .option('--step <N>', 'the step to show (default: the last)')
    .option('--range <A:B>', 'only these steps; a class diagram keeps the classes that they touch')
    .option('--theme <NAME>', 'colour, print or dark')
    .option('--scale <X>', 'the pixels of a .png for each of the figure (default: 2)')
    .option(
      '--participants <NAMES>',
      'sequence: only the messages between these, such as solver,maze',
    )
    .option('--depth <N>', 'sequence: only so many levels of calls')
    .option('--fold', 'sequence: fold the finished calls')
    .option('--loops', 'sequence: draw repeats once, in a loop frame')
    .option('--page-rows <N>', 'sequence: the most rows of a page')
    .option('--filmstrip <STEPS>', 'these steps side by side, with captions, such as 0,10,20')
    .option('--slides', 'a .pdf with one step a page')
    .option('--every <N>', 'for slides and a .gif: one step in N')
    .option('--font <FILE>', 'a font for glyphs that the built-in ones lack', collect)
    .action(async (paths: string[], flags: Flags) => {
      const run = await (await import('./saved-or-sources.ts')).savedRunIn(paths);
      await (run === undefined ? exportSources(paths, flags) : exportRun(run, flags));
    });
}

async function exportSources(paths: readonly string[], flags: Flags): Promise<void> {
  const { checkClassRequest, exportClasses } = await import('../export/class-export.ts');
  const { exportHost, saveFiles } = await import('../node/export-host.ts');
  const { readFiles } = await import('../node/read-program.ts');
  const { readClasses } = await import('../sources/read-classes.ts');
  const { files, guesses } = await readFiles(paths);
  checkClassRequest(flags);
  const host = await exportHost(flags.font);
  for (const guess of guesses) host.warn(guess);
  const model = await readClasses(
    files,
    (name) => host.load(name),
    (sentence) => host.warn(sentence),
  );
  await saveFiles(await exportClasses(model, flags, flags.output, host));
}

async function exportRun(file: string, flags: Flags): Promise<void> {
  const { exportView } = await import('../export/export-view.ts');
  const { openRunFile } = await import('../labs/runs/saved-run.ts');
  const { exportHost, saveFiles } = await import('../node/export-host.ts');
  const text = await readText(file);
  const { check, ...subject } = await inFile(file, () => openRunFile(text));
  const host = await exportHost(flags.font);
  const compare = (outcome?: Outcome): void => {
    const warning = check(outcome);
    if (warning) host.warn(warning);
  };
  // A table of steps is streamed, so it is compared with the saved run only at its end.
  // A teacher's code might never return, so that runs before any file is begun.
  if (flags.view !== 'steps' || isOwnLab(subject.lab.id)) await inFile(file, compare);
  await saveFiles(await exportView(subject, flags, flags.output, host, compare));
}
