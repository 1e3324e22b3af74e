import { InputError } from '../../../machines/kit/input-error.ts';
import { DEFAULT_MAX_STEPS } from '../../../machines/kit/limits.ts';
import { exampleOf, optionsOf } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import type { Options, Run } from '../../timeline/run.ts';
import type { Lab } from '../lab.ts';
import type { Against } from './link.ts';
import { openRun } from './open-run.ts';
import type { OpenRun } from './open-run.ts';

/** A classic bug may never end, and a class should not wait for millions of steps to be told so. */
const STEPS_WITH_A_BUG = 20_000;

/** The changes to a run that give it other options. */
export function withOptions(run: Run, changes: Options): Pick<Run, 'options' | 'maxSteps'> {
  const options = { ...run.options, ...changes };
  const isUsual = [DEFAULT_MAX_STEPS, STEPS_WITH_A_BUG].includes(run.maxSteps);
  const usual = options.bug ? STEPS_WITH_A_BUG : DEFAULT_MAX_STEPS;
  return { options, maxSteps: isUsual ? usual : run.maxSteps };
}

/**
 * The run to set beside another: the same input and events, with other options or another seed. A
 * student's is set beside the lab's own.
 */
export function partnerOf(
  { lab, run, timeline }: OpenRun,
  { options, seed = run.seed }: Against,
): OpenRun {
  return openRun(lab, {
    ...run,
    ...withOptions(run, options),
    seed,
    events: timeline.events,
  });
}

/** Records one of the gallery's programs. */
export type RecordExample = (example: Example) => Promise<OpenRun>;

/** As `partnerOf`. A program has no options, and is set beside one of the gallery. */
export async function openPartner(
  opened: OpenRun,
  against: Against,
  record: RecordExample,
): Promise<OpenRun> {
  if (!opened.lab.stage) return partnerOf(opened, against);
  const { example } = against.options;
  if (example !== undefined) return record(exampleOf(opened.lab, example));
  throw new InputError(
    'a program is compared with one of the gallery',
    'name that, as in example=fibonacci-memo',
  );
}

/** The other example whose title begins most like a program's, in its language if there is one. */
function nearestExample({ examples }: Lab, { title, input }: Run): Example {
  const ending = (file = ''): string => file.slice(file.lastIndexOf('.'));
  const own = ending((input as { main?: string }).main);
  const likeness = (other: Example): number =>
    other.title === title
      ? -1
      : [...title, ''].findIndex((letter, at) => letter !== other.title[at]) +
        (ending(other.options?.file) === own ? title.length : 0);
  return examples.reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
}

/** A first comparison that shows something: the next choice of an option, or else the next seed. */
export function usualAgainst(lab: Lab, run: Run): Against {
  if (lab.stage) return { options: { example: nearestExample(lab, run).id } };
  if (run.trace !== undefined) return { options: {} };
  if (run.options.bug) return { options: { bug: '' } };
  for (const { name, stage, choices = {} } of optionsOf(lab)) {
    const other = Object.keys(choices).find((choice) => choice !== run.options[name]);
    if (stage === 'run' && other !== undefined) return { options: { [name]: other } };
  }
  return { options: {}, seed: run.seed + 1 };
}
