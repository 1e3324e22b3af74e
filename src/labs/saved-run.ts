import { runOptions } from '../timeline/new-run.ts';
import { outcomeOf, timelineOf } from '../timeline/run.ts';
import type { Run } from '../timeline/run.ts';
import { parseRunFile, replayWarning, runOf } from '../timeline/run-file.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Lab } from './lab.ts';
import { loadLab } from './registry.ts';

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

/** Opens a `.run.json` file. `check` records all of it, and says if it ends unlike the saved run. */
export async function openRunFile(
  text: string,
): Promise<OpenRun & { check: () => string | undefined }> {
  const saved = parseRunFile(text);
  const lab = await loadLab(saved.lab);
  const opened = openRun(lab, runOf(lab, saved));
  return { ...opened, check: () => replayWarning(saved, outcomeOf(lab, opened.timeline)) };
}
