import { newRun, runOptions } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import { timelineOf } from '../../timeline/run.ts';
import type { Options, Run } from '../../timeline/run.ts';
import type { Recorded } from '../../timeline/step-source.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Lab, Parts } from '../lab.ts';

/** A run with all that is needed to look at it. */
export interface OpenRun {
  readonly lab: Lab;
  readonly run: Run;
  readonly timeline: Timeline;
  readonly parts: Parts;
}

/** The run of a lab's own machine. One with a trace is opened by `openTraced`. */
export function openRun(lab: Lab, run: Run): OpenRun {
  const checked = { ...run, trace: undefined, options: runOptions(lab, run.options) };
  return { lab, run: checked, timeline: timelineOf(lab, checked), parts: lab };
}

/** Set where a run's steps are a user's program's. */
export function recordedOf({ timeline }: Pick<OpenRun, 'timeline'>): Recorded | undefined {
  return timeline.program.recorded;
}

/** Whether a program's fault came before its first step. */
export function hasNoSteps(opened: Pick<OpenRun, 'timeline'>): boolean {
  return !!recordedOf(opened)?.fault && !opened.timeline.has(2);
}

/** Whether a program could not be run here at all, so that its classes are all that there is to draw. */
export function isRefused(opened: Pick<OpenRun, 'timeline'>): boolean {
  return hasNoSteps(opened) && !recordedOf(opened)?.fault?.place;
}

/** An example or a file as the page opens it: with its recorded game, where it has one. */
export function openExample(lab: Lab, source: Omit<Example, 'id'>, options: Options = {}): OpenRun {
  const { run } = newRun(lab, source, options);
  return openRun(lab, { ...run, events: source.demo ?? run.events });
}
