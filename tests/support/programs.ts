import { lab } from '../../src/labs/program/lab.ts';
import { programRun } from '../../src/labs/program/record.ts';
import { openTrace } from '../../src/labs/recorded/traced-run.ts';
import { programOf, traced } from './recorder.ts';
import type { Files } from './recorder.ts';

/** A program's run, recorded whole. `settings` may have `args`, `typed`, `isInputEnded`, `seed` and `maxSteps`. */
export async function recorded(files: Files, settings = {}) {
  const { seed = 1, maxSteps = 2_000_000, ...input } = programOf(files, settings);
  const run = { ...programRun(input), seed, maxSteps };
  const opened = await openTrace(lab, run, await traced(files, settings));
  opened.timeline.finish();
  return opened;
}

/** The gallery's JavaScript and TypeScript programs, by their ids. */
export const GALLERY = Object.fromEntries(
  lab.examples
    .filter(({ options }) => /\.[jt]s$/.test(options.file))
    .map(({ id, text, options }) => [id, { [options.file]: text }]),
);
