import { outcomeOf } from '../timeline/run.ts';
import type { Outcome } from '../timeline/run.ts';
import { parseRunFile, replayWarning, runOf } from '../timeline/run-file.ts';
import { openRun } from './open-run.ts';
import type { OpenRun } from './open-run.ts';
import { loadLab } from './registry.ts';

/** Opens a `.run.json` file. `check` records all of it, and says if it ends unlike the saved run. */
export async function openRunFile(
  text: string,
): Promise<OpenRun & { check: (outcome?: Outcome) => string | undefined }> {
  const saved = parseRunFile(text);
  const lab = await loadLab(saved.lab);
  const opened = openRun(lab, runOf(lab, saved));
  return {
    ...opened,
    check: (outcome = outcomeOf(lab, opened.timeline)) => replayWarning(saved, outcome),
  };
}
