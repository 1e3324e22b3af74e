import { newRun, runOptions } from '../timeline/new-run.ts';
import type { Example } from '../timeline/new-run.ts';
import { timelineOf } from '../timeline/run.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Lab } from './lab.ts';

/** A run with all that is needed to look at it. */
export interface OpenRun {
  readonly lab: Lab;
  readonly run: Run;
  readonly timeline: Timeline;
}

export function openRun(lab: Lab, run: Run): OpenRun {
  const checked = { ...run, options: runOptions(lab, run.options) };
  return { lab, run: checked, timeline: timelineOf(lab, checked) };
}

/** A lab without a student's steps in it. */
export function builtInOf(lab: Lab): Lab {
  return lab.student?.builtIn ?? lab;
}

/** An example or a file as the page opens it: with its recorded game, where it has one. */
export function openExample(lab: Lab, source: Omit<Example, 'id'>, options: Options = {}): OpenRun {
  const { run } = newRun(builtInOf(lab), source, options);
  return openRun(builtInOf(lab), { ...run, events: source.demo ?? run.events });
}
