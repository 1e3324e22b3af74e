import { basename } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { HIGHEST_MAX_STEPS } from '../../machines/kit/limits.ts';
import { parseSeed, parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { counted } from '../../machines/kit/words.ts';
import { galleryIn } from '../labs/program/gallery-languages.ts';
import { inputOf } from '../labs/program/input.ts';
import type { ProgramInput } from '../labs/program/input.ts';
import { lab } from '../labs/program/lab.ts';
import { programRun, recordRun } from '../labs/program/record.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { openRunFile } from '../labs/runs/saved-run.ts';
import { inFile, readText, writeWhole } from '../node/files.ts';
import { readProgram } from '../node/read-program.ts';
import type { Notice } from '../node/read-program.ts';
import { collect } from '../node/repeated-option.ts';
import { newSandbox } from '../node/sandbox.ts';
import { print, printJson, tell } from '../node/terminal.ts';
import { javascript } from '../sources/javascript/language.ts';
import { exampleOf, newRun } from '../timeline/new-run.ts';
import { lastMoment, outcomeOf } from '../timeline/run.ts';
import type { Run } from '../timeline/run.ts';
import { isRunFile, writeRunFile } from '../timeline/run-file.ts';
import type { Traced } from '../trace/trace-source.ts';

export interface ProgramFlags {
  readonly main?: string;
  readonly arg?: readonly string[];
  readonly send?: readonly string[];
  readonly stdin?: string;
  readonly seed?: string;
  readonly maxSteps?: string;
}

interface Flags extends ProgramFlags {
  readonly example?: string;
  readonly json?: true;
  readonly output?: string;
}

/** The options of every command that runs a program. */
export function takeProgramFlags(command: Command): Command {
  return command
    .option('--main <NAME>', 'the file that the program starts in')
    .option('--arg <WORD>', 'an argument for the program; repeat it for more', collect)
    .option('--send <LINE>', 'type a line, and leave the input open; repeat it for more', collect)
    .option('--stdin <FILE>', 'the whole input, and then its end; - is standard input')
    .option('--seed <N>', 'the seed of the random numbers (default: 1)')
    .option('--max-steps <N>', 'where a run stops (default: 2,000,000)');
}

export function addProgramCommand(program: Command, words: readonly string[]): void {
  takeProgramFlags(
    program
      .command('run')
      .description(
        'record a program in Java, Python, JavaScript or TypeScript, and print its output',
      )
      .usage('program [options] [PATH...]')
      .argument('[PATH...]', 'its files, its folder or a zip; or a saved run'),
  )
    .option(
      '--example <NAME>',
      `one of the gallery: ${galleryIn(javascript)
        .map(({ id }) => id)
        .join(', ')}; add -java or -python for that language`,
    )
    .option('--json', 'print { lab, status, steps, result }')
    .option('-o, --output <NAME.run.json>', 'save the run')
    .action(async (given: string[], flags: Flags) => {
      const paths = given[0] === lab.id && words.includes(lab.id) ? given.slice(1) : given;
      await report(await opened(paths, flags), flags);
    });
}

/** A run with what the flags say of its input, its seed and its limit. */
async function withFlags(run: Run<ProgramInput>, flags: ProgramFlags): Promise<Run<ProgramInput>> {
  const { stdin, send = [], seed, maxSteps } = flags;
  const text = stdin === undefined ? '' : await readText(stdin);
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const { input } = run;
  return {
    ...run,
    input: {
      ...input,
      typed: [...input.typed, ...send.flatMap((line) => line.split('\n')), ...lines],
      isInputEnded: input.isInputEnded || stdin !== undefined,
    },
    seed: seed === undefined ? run.seed : parseSeed(seed),
    maxSteps:
      maxSteps === undefined
        ? run.maxSteps
        : parseWholeNumber(maxSteps, '--max-steps', 1, HIGHEST_MAX_STEPS),
  };
}

/** The run of a program on disk, ready to record. */
export async function readRun(
  paths: readonly string[],
  flags: ProgramFlags,
  notice?: Notice,
  say: (guess: string) => void = tell,
): Promise<Run<ProgramInput>> {
  const { files, main, args, guesses } = await readProgram(paths, flags.main, flags.arg, notice);
  for (const guess of guesses) say(guess);
  return withFlags(programRun({ ...inputOf(files, main), args }, basename(main)), flags);
}

async function opened(paths: readonly string[], flags: Flags): Promise<OpenRun> {
  const [first] = paths;
  const text = paths.length === 1 && first && /\.json$|^-$/i.test(first) && (await readText(first));
  if (text && isRunFile(text)) {
    const saved = await inFile(first, () => openRunFile(text));
    if (saved.lab.id !== lab.id)
      throw new InputError(
        `this is a run of the ${saved.lab.id} lab`,
        `use chalkstep run ${saved.lab.id}`,
      );
    // Opening a run never executes it; giving it other input asks for that.
    const isChanged = [flags.send, flags.stdin, flags.seed, flags.maxSteps, flags.arg].some(
      Boolean,
    );
    if (!isChanged && saved.run.trace !== undefined) return saved;
    return recordGiven(saved.run as Run<ProgramInput>, flags);
  }
  if (first !== undefined && first !== '-')
    return recordRun(await readRun(paths, flags), newSandbox());
  const source = text
    ? { title: 'main.js', text }
    : exampleOf(lab, flags.example ?? lab.examples[0].id);
  return recordGiven(newRun(lab, source).run, flags);
}

async function recordGiven(run: Run<ProgramInput>, flags: Flags): Promise<OpenRun> {
  const input = { ...run.input, args: [...(flags.arg ?? run.input.args)] };
  return recordRun(await withFlags({ ...run, input }, flags), newSandbox());
}

async function report({ run, timeline }: OpenRun, flags: Flags): Promise<void> {
  const { name = '', fault } = timeline.program.recorded ?? {};
  const outcome = outcomeOf(lab, timeline);
  if (flags.output !== undefined) await writeWhole(flags.output, writeRunFile(lab, run, timeline));
  const isQuiet = flags.output === '-' || flags.json;
  const { console } = lastMoment(timeline).context as Traced;
  for (const { pieces } of console.toArray()) {
    const textOf = (isError: boolean): string =>
      pieces
        .filter(({ stream }) => (stream === 'error') === isError)
        .map(({ text }) => text)
        .join('');
    if (textOf(true)) tell(textOf(true).replace(/\n$/, ''));
    if (textOf(false) && !isQuiet) print(textOf(false).replace(/\n$/, ''));
  }
  if (flags.json && flags.output !== '-') printJson(outcome);
  const steps = counted(outcome.steps, 'step');
  if (fault) {
    process.exitCode = 1;
    tell(fault.inFile(fault.place?.file ?? name));
    const more = outcome.steps === run.maxSteps ? ' Raise the limit with --max-steps.' : '';
    return tell(`Stopped after ${steps}.${more}`);
  }
  const { exitCode } = outcome.result as { exitCode: number | null };
  if (outcome.status === 'waiting')
    tell(`Waiting for input after ${steps}. Type a line with --send, or give it all with --stdin.`);
  else if (!flags.json)
    tell(`Done after ${steps}${exitCode ? `, with exit code ${exitCode}` : ''}.`);
}
