import * as z from 'zod/mini';
import { InputError } from '../../machines/kit/input-error.ts';
import { HIGHEST_MAX_STEPS } from '../../machines/kit/limits.ts';
import { withCommas } from '../../machines/kit/words.ts';
import { digestOf } from './digest.ts';
import { checkShape, parseJson } from './json.ts';
import { outcomeOf } from './run.ts';
import type { Outcome, Run, Runnable } from './run.ts';
import type { Timeline } from './timeline.ts';

const FORMAT = 'chalkstep-run';
const VERSION = 1;

const envelope = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });
export const portableRun = z.object({
  lab: z.string(),
  revision: z.int(),
  title: z.string(),
  input: z.unknown(),
  options: z.record(z.string(), z.string()),
  seed: z.int(),
  events: z.array(z.string()),
  maxSteps: z.int().check(z.positive(), z.lte(HIGHEST_MAX_STEPS)),
  trace: z.optional(z.string()),
});
const versionOne = z.extend(portableRun, {
  outcome: z.object({ status: z.string(), steps: z.int(), digest: z.string() }),
  /** The step to show first, such as a failure's. */
  opensAt: z.optional(z.int().check(z.nonnegative())),
});

export type PortableRun = z.infer<typeof portableRun>;

/** A run as it was saved. Its lab has yet to check the input. */
export type SavedRun = z.infer<typeof versionOne>;

export function isRunFile(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"chalkstep-run"/.test(text);
}

/** Records the rest of the run, and returns the text of its `.run.json` file. */
export function writeRunFile(
  lab: Runnable,
  run: Run,
  timeline: Timeline,
  opensAt?: number,
): string {
  const outcome = outcomeOf(lab, timeline);
  const saved: SavedRun = {
    lab: lab.id,
    revision: lab.revision,
    title: run.title,
    options: run.options,
    seed: run.seed,
    maxSteps: run.maxSteps,
    outcome: {
      status: outcome.status,
      steps: outcome.steps,
      digest: digestOf(JSON.stringify(outcome)),
    },
    opensAt,
    events: timeline.events,
    input: run.input,
    trace: run.trace,
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...saved }, null, 2)}\n`;
}

export function parseRunFile(text: string): SavedRun {
  const mend = 'save the run again, from the page or with chalkstep run -o NAME.run.json';
  if (!isRunFile(text)) throw new InputError('this is not a saved run', mend);
  const json = parseJson(text);
  const { version } = checkShape(envelope, json, mend);
  if (version > VERSION) {
    const problem = `the run has format version ${version}, and this Chalkstep reads up to ${VERSION}`;
    throw new InputError(problem, 'update Chalkstep to open it');
  }
  return checkShape(versionOne, json, mend);
}

export function runOf(lab: Runnable, saved: PortableRun): Run {
  if (saved.revision > lab.revision) {
    const problem = `the run needs revision ${saved.revision} of the ${lab.id} lab, and this is ${lab.revision}`;
    throw new InputError(problem, 'update Chalkstep to open it');
  }
  const { title, options, seed, events, maxSteps, trace } = saved;
  return {
    lab: lab.id,
    title,
    input: lab.parseInput(saved.input),
    options,
    seed,
    events,
    maxSteps,
    trace,
  };
}

/** A warning if the replay did not end as the saved run did. */
export function replayWarning(saved: SavedRun, outcome: Outcome): string | undefined {
  const was = saved.outcome;
  const sameEnd = was.status === outcome.status && was.steps === outcome.steps;
  if (sameEnd && was.digest === digestOf(JSON.stringify(outcome))) return undefined;
  const ending = ({ status, steps }: { status: string; steps: number }): string =>
    `"${status}" after ${withCommas(steps)} steps`;
  const now = sameEnd ? 'with another result' : ending(outcome);
  return `This replay differs from the saved run, which ended ${ending(was)}: it now ends ${now}.`;
}
