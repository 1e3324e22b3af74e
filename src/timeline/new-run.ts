import { InputError } from '../../machines/kit/input-error.ts';
import { DEFAULT_MAX_STEPS } from '../../machines/kit/limits.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Options, Run, Runnable } from './run.ts';

export const DEFAULT_SEED = 1;

/** One of a lab's options: a flag of `run`, and a field in the page. Its value is text. */
export interface LabOption {
  /** The flag without its dashes. */
  readonly name: string;
  readonly label: string;
  /** What `--help` calls the value, such as `R,C`. */
  readonly value: string;
  readonly help: string;
  /** A `read` option says how to read the file, and is not kept. A `run` option is part of the run. */
  readonly stage: 'read' | 'run';
  /** The only values allowed, each with its label in the page. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly default?: string;
  /** Set where it changes only what is drawn, so that the page keeps the events and the cursor. */
  readonly keepsSteps?: boolean;
}

export interface Example {
  readonly id: string;
  readonly title: string;
  /** What a user's file would hold. */
  readonly text: string;
  readonly options?: Options;
  /** A recorded game that the page opens with. The command line and scenarios start without it. */
  readonly demo?: readonly string[];
}

/** What a lab makes of a file. */
export interface Reading<Input> {
  /** Plain JSON, which a run file holds. */
  readonly input: Input;
  /** Its own title, where the file gives one. */
  readonly title?: string;
  /** Each guess that the reader made, as a sentence for the user. */
  readonly guesses: readonly string[];
  /** Events that the file or the options bring, such as `--moves`. */
  readonly events?: readonly string[];
}

/** A mistake that students make, which the option `bug` switches on. */
export interface ClassicBug {
  readonly id: string;
  readonly title: string;
}

/** The part of the lab contract that turns a user's text into a run. */
export interface Openable<Input = unknown, Context = unknown> extends Runnable<Input, Context> {
  readonly options: readonly LabOption[];
  /** The first is the built-in example. */
  readonly examples: readonly [Example, ...Example[]];
  readonly bugs: readonly ClassicBug[];
  /** Where its runs stop unless they are told otherwise, if not where the labs' do. */
  readonly maxSteps?: number;
  /** What a verdict calls the code that runs with these options. By default it is "the built-in ID lab". */
  codeName?(options: Options): string;
  /** Throws an `InputError` with the place and the mend. `text` is decoded, with `\n` line ends. */
  read(text: string, options: Options): Reading<Input>;
}

/** A lab's options, with the one that switches a classic bug on. */
export function optionsOf(lab: Openable): LabOption[] {
  if (lab.bugs.length === 0) return [...lab.options];
  const choices = Object.fromEntries(lab.bugs.map(({ id, title }) => [id, title]));
  const help = 'switch on a classic bug';
  return [
    ...lab.options,
    { name: 'bug', label: 'Bug', value: 'NAME', help, stage: 'run', choices },
  ];
}

/** The options that a run keeps: checked, and with the defaults filled in. */
export function runOptions(lab: Openable, given: Options): Options {
  const known = optionsOf(lab);
  const stray = Object.keys(given).find((name) => !known.some((option) => option.name === name));
  if (stray !== undefined) {
    const names = listed(
      known.map(({ name }) => name),
      'or',
    );
    throw new InputError(
      `the ${lab.id} lab has no option ${quoted(stray)}`,
      names ? `use ${names}` : 'leave it out',
    );
  }
  const kept = known.flatMap((option): [string, string][] => {
    const value = given[option.name] || option.default;
    return option.stage === 'run' && value ? [[option.name, choiceOf(option, value)]] : [];
  });
  return Object.fromEntries(kept);
}

function choiceOf({ name, choices }: LabOption, value: string): string {
  if (!choices) return value;
  const allowed = Object.keys(choices);
  const isValue = (text = ''): boolean => text.toLowerCase() === value.toLowerCase();
  const found = allowed.find(isValue) ?? allowed.find((choice) => isValue(choices[choice]));
  if (found !== undefined) return found;
  throw new InputError(`--${name} cannot be ${quoted(value)}`, `choose ${listed(allowed, 'or')}`);
}

export function newRun<Input>(
  lab: Openable<Input>,
  source: Pick<Example, 'title' | 'text' | 'options'>,
  given: Options = {},
): { run: Run<Input>; guesses: readonly string[] } {
  const chosen = { ...source.options, ...given };
  const options = runOptions(lab, chosen);
  const { input, title, guesses, events = [] } = lab.read(source.text, { ...chosen, ...options });
  const settings = {
    options,
    seed: DEFAULT_SEED,
    events,
    maxSteps: lab.maxSteps ?? DEFAULT_MAX_STEPS,
  };
  return { run: { lab: lab.id, title: title ?? source.title, input, ...settings }, guesses };
}

export function exampleOf(lab: Openable, id: string): Example {
  const found = lab.examples.find((example) => example.id === id);
  if (found) return found;
  const ids = listed(
    lab.examples.map((example) => example.id),
    'or',
  );
  throw new InputError(`the ${lab.id} lab has no example ${quoted(id)}`, `choose ${ids}`);
}
