import { outcomeOf } from '../../timeline/run.ts';
import type { Outcome } from '../../timeline/run.ts';
import { parseRunFile, replayWarning } from '../../timeline/run-file.ts';
import type { OpenRun } from './open-run.ts';
import { openPortable } from './portable-run.ts';

/** Opens a `.run.json` file. `check` records all of it, and says if it ends unlike the saved run. */
export async function openRunFile(
  text: string,
): Promise<OpenRun & { opensAt?: number; check: (outcome?: Outcome) => string | undefined }> {
  const saved = parseRunFile(text);
  const opened = await openPortable(saved);
  return {
    ...opened,
    opensAt: saved.opensAt,
    check: (outcome = outcomeOf(opened.lab, opened.timeline)) => replayWarning(saved, outcome),
  };
}
