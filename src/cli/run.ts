import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Option } from 'commander';
import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { HIGHEST_MAX_STEPS } from '../../machines/kit/limits.ts';
import { parseSeed, parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { counted } from '../../machines/kit/words.ts';
import type { Lab } from '../labs/lab.ts';
import { LAB_IDS, loadLab, PROGRAM_LAB } from '../labs/registry.ts';
import { openRun } from '../labs/runs/open-run.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { openRunFile } from '../labs/runs/saved-run.ts';
import { inFile, readText, writeWhole } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import { print, printJson, tell } from '../node/terminal.ts';
import { exampleOf, newRun, optionsOf, runOptions } from '../timeline/new-run.ts';
import { limitSentence } from '../timeline/repetition.ts';
import { lastMoment, outcomeOf } from '../timeline/run.ts';
import type { Options, Run } from '../timeline/run.ts';
import { isRunFile, writeRunFile } from '../timeline/run-file.ts';
import { isModulePath, loadOwnLab } from './own-labs.ts';
import { playOnTerminal, printTranscript, sendScript } from './play.ts';

interface Flags extends Readonly<Record<string, unknown>> {
  readonly example?: string;
  readonly demo?: true;
  readonly seed?: string;
  readonly send?: readonly string[];
  readonly script?: string;
  readonly code?: string;
  readonly log?: string;
  readonly command?: string;
  readonly maxSteps?: string;
  readonly json?: true;
  readonly play?: true;
  readonly output?: string;
}

/** A lab's id wins over a folder of that name, and a module is a teacher's machine. */
function namesProgram([, ...words]: readonly string[]): boolean {
  const [first = ''] = words;
  if (words.some((word) => /^--lab(=|$)/.test(word)) || LAB_IDS.includes(first)) return false;
  if (first.startsWith('-'))
    return words.includes(PROGRAM_LAB) && !words.some((word) => LAB_IDS.includes(word));
  return (
    first === PROGRAM_LAB ||
    /\.(zip|java|py)$/i.test(first) ||
    !!statSync(first, { throwIfNoEntry: false })?.isDirectory()
  );
}

export async function addCommands(program: Command, words: readonly string[]): Promise<void> {
  if (words[0] === 'run' && namesProgram(words))
    return (await import('./run-program.ts')).addProgramCommand(program, words);
  const command = program
    .command('run')
    .description('run a lab, and print its result')
    .argument(
      '<LAB>',
      `${LAB_IDS.join(', ')}, ${PROGRAM_LAB} for one of your own, or a module that exports an XState machine; "run LAB --help" lists its own options`,
    )
    .argument(
      '[FILE]',
      'its input or a saved run; - is standard input (default: the built-in example)',
    )
    .option('--example <NAME>', 'another built-in example')
    .option('--demo', "play the example's recorded game, as the page does")
    .option('--seed <N>', 'the seed of the random numbers (default: 1)')
    .option('--send <LINE>', 'send an event; repeat it for more', collect)
    .option('--script <FILE>', 'send each line of a file, before any --send')
    .option('--play', 'read events from standard input, as on a terminal')
    .option('--max-steps <N>', 'where a run stops (default: 5,000,000)')
    .option('--json', 'print { lab, status, steps, result }')
    .option('-o, --output <NAME.run.json>', 'save the run');

  // A lab's own options must be known before the line is parsed.
  const first = words[1]?.startsWith('-') === false ? words[1] : undefined;
  const id =
    words[0] === 'run' ? (first ?? words.find((word) => LAB_IDS.includes(word))) : undefined;
  // A lab that --lab names is not loaded yet, and has no options.
  const isLater =
    id === undefined ||
    isModulePath(id) ||
    (!LAB_IDS.includes(id) && words.some((word) => /^--lab(=|$)/.test(word)));
  const lab = isLater ? undefined : await loadLab(id);
  for (const { name, value, help, choices, default: usual } of lab ? optionsOf(lab) : []) {
    const allowed = choices ? `: ${Object.keys(choices).join(', ')}` : '';
    command.option(
      `--${name} <${value}>`,
      `${help}${allowed}${usual ? ` (default: ${usual})` : ''}`,
    );
  }
  if (lab?.assignment)
    command
      .option('--code <FILE>', 'step through your own answer to the assignment')
      .option(
        '--command <COMMAND>',
        'start your own program, and step through its moves; it runs with your rights',
      )
      .option(
        '--log <FILE>',
        'step through what your own program printed, where the lab reads that',
      );
  for (const { name, help } of lab?.queries ?? []) command.option(`--${name}`, help);
  command.action(async (named: string, file: string | undefined, flags: Flags) =>
    runLab(lab ?? (await (isModulePath(named) ? loadOwnLab : loadLab)(named)), file, flags),
  );
}

async function runLab(lab: Lab, file: string | undefined, flags: Flags): Promise<void> {
  const flagValue = (name: string): unknown => flags[new Option(`--${name}`).attributeName()];
  const given = optionsOf(lab).map(({ name }) => [name, flagValue(name)]);
  const options = Object.fromEntries(given.filter(([, value]) => value !== undefined)) as Options;
  runOptions(lab, options);
  const example = flags.example === undefined ? lab.examples[0] : exampleOf(lab, flags.example);
  const source =
    file === undefined
      ? example
      : { title: file === '-' ? 'Standard input' : basename(file), text: await readText(file) };
  const name = file ?? 'the built-in example';
  if (flags.demo && (file !== undefined || !example.demo))
    throw new InputError(`${name} has no recorded game`, 'leave out --demo');

  const query = lab.queries?.find((one) => flagValue(one.name));
  if (query) {
    const { json, text } = await inFile(name, () => query.answer(source.text, options));
    return flags.json ? printJson(json) : print(text);
  }

  const run = await inFile(name, async () => {
    if (isRunFile(source.text)) return savedRun(lab, source.text, options);
    if (file !== undefined && !lab.reads)
      throw new InputError(
        `the ${lab.id} lab reads only saved runs, and this is not one`,
        'name a .run.json file, or none',
      );
    const made = newRun(lab, source, options);
    if (file !== undefined) for (const guess of made.guesses) tell(`${name}: ${guess}`);
    return flags.demo ? { ...made.run, events: example.demo ?? [] } : made.run;
  });
  const seed = flags.seed === undefined ? run.seed : parseSeed(flags.seed);
  const maxSteps =
    flags.maxSteps === undefined
      ? run.maxSteps
      : parseWholeNumber(flags.maxSteps, '--max-steps', 1, HIGHEST_MAX_STEPS);
  const settled = { ...run, seed, maxSteps };
  if ((flags.code ?? flags.log ?? flags.command ?? run.trace) === undefined)
    return finishRun(openRun(lab, settled), flags, file !== '-');
  const { openWork, tellOfWork } = await import('./student-work.ts');
  const opened = await openWork(lab, settled, flags);
  await finishRun(opened, flags, false);
  await tellOfWork(opened, flags.code ?? flags.log);
}

async function savedRun(lab: Lab, text: string, options: Options): Promise<Run> {
  const { run, check } = await openRunFile(text);
  if (run.lab !== lab.id)
    throw new InputError(`this is a run of the ${run.lab} lab`, `use chalkstep run ${run.lab}`);
  const warning = check();
  if (warning) tell(warning);
  return { ...run, options: { ...run.options, ...options } };
}

async function finishRun(opened: OpenRun, flags: Flags, keyboardIsFree: boolean): Promise<void> {
  const { lab, run, timeline } = opened;
  timeline.finish();
  await sendScript(timeline, flags.script, flags.send ?? []);
  const unscripted = !flags.json && !flags.send && flags.script === undefined;
  const plays =
    flags.play ??
    (unscripted && keyboardIsFree && process.stdin.isTTY && lab.transcript !== undefined);
  if (plays) await playOnTerminal(opened);
  else if (!flags.json) printTranscript(opened, 0);

  if (flags.output !== undefined) await writeWhole(flags.output, writeRunFile(lab, run, timeline));
  const outcome = outcomeOf(lab, timeline);
  if (outcome.status === 'limit')
    tell(`${limitSentence(timeline)} Raise the limit with --max-steps.`);
  if (flags.output === '-') return;
  if (flags.json) return printJson(outcome);
  const endings = { done: 'Done', waiting: 'Waiting for input', limit: 'Stopped' };
  if (timeline.program.recorded?.fault)
    return print(`Stopped after ${counted(outcome.steps, 'step')}.`);
  if (outcome.status !== 'limit') print(lab.summary(lastMoment(timeline).context));
  print(`${endings[outcome.status]} after ${counted(outcome.steps, 'step')}.`);
}
