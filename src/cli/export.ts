import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { figureFile } from '../export/figure-file.ts';
import { viewsOf } from '../labs/lab.ts';
import { openRunFile } from '../labs/saved-run.ts';
import { inFile, readText, writeWhole } from '../node/files.ts';
import { tell } from '../node/terminal.ts';

interface Flags {
  readonly view: string;
  readonly step?: string;
  readonly fold?: true;
  readonly output: string;
}

export function addCommands(program: Command): void {
  program
    .command('export')
    .description('save a view of a run')
    .argument('<RUN>', 'a .run.json file')
    .requiredOption(
      '--view <VIEW>',
      "board, sequence, class, statechart, calls, or one of the lab's own",
    )
    .option('--step <N>', 'the step to show (default: the last)')
    .option('--fold', 'fold the finished calls of a sequence diagram')
    .requiredOption('-o, --output <FILE>', 'the file to write; its extension gives the format')
    .action(exportView);
}

async function exportView(file: string, flags: Flags): Promise<void> {
  const text = await readText(file);
  const { lab, timeline, check } = await inFile(file, () => openRunFile(text));
  const warning = await inFile(file, check);
  if (warning) tell(warning);
  const step =
    flags.step === undefined
      ? timeline.last
      : parseWholeNumber(flags.step, '--step', 0, timeline.last);
  const extension = extname(flags.output).slice(1).toLowerCase();
  const expect = (extensions: readonly string[]): void => {
    if (extensions.includes(extension)) return;
    const names = listed(
      extensions.map((one) => `.${one}`),
      'or',
    );
    throw new InputError(
      `cannot save ${flags.view} as ${quoted(flags.output)}`,
      `end the name in ${names}`,
    );
  };

  const own = lab.files?.find(({ id }) => id === flags.view);
  if (own) {
    expect(own.extensions);
    return writeWhole(flags.output, await own.make(timeline.momentAt(step), extension));
  }
  const view = viewsOf(lab).find(({ id }) => id === flags.view);
  if (!view) {
    const ids = [...viewsOf(lab), ...(lab.files ?? [])].map(({ id }) => id);
    throw new InputError(`there is no view ${quoted(flags.view)}`, `choose ${listed(ids, 'or')}`);
  }
  expect(['svg']);
  const figure = await figureFile(view, timeline, step, { folded: flags.fold ?? false });
  if (figure.warning) tell(figure.warning);
  await writeWhole(flags.output, figure.svg);
}
