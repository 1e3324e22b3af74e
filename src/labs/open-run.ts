import { runOptions } from '../timeline/new-run.ts';
import { timelineOf } from '../timeline/run.ts';
import type { Run } from '../timeline/run.ts';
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
