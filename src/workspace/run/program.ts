import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { cursorOf, sessionIn } from '../context.ts';
import type { Workspace } from '../context.ts';
import { keepBreakpoints } from './breakpoints.ts';
import { amend, place } from './session.ts';
import { packedRun } from './shown.ts';
import type { Shown } from './shown.ts';
import { saveWork, titled } from './work.ts';

/** Each holds a whole trace. */
const MOST_FUTURES = 5;

/** A program's sources as they are typed. Its steps stay as they were recorded. */
export interface Redraft {
  readonly draft: unknown;
  /** Set where the edit has moved them. */
  readonly breakpoints?: readonly Breakpoint[];
}

/** A program's new steps. */
export interface Rerun {
  readonly opened: OpenRun;
  readonly step: number;
  /** The edits that the steps are not of. */
  readonly draft: unknown;
  /** `input` answers one more prompt, `branch` leaves earlier answers behind, and `same` changes nothing. */
  readonly change: 'code' | 'input' | 'branch' | 'same';
}

/** An example is never changed: its first edit makes a piece of the user's own. */
function owned(shown: Shown): Shown {
  if (shown.work || !shown.example) return shown;
  return { ...titled(shown, `${shown.run.title} (mine)`), example: undefined };
}

export function redraft(workspace: Workspace, { draft, breakpoints }: Redraft): Workspace {
  const session = sessionIn(workspace);
  const [saved, shown] = saveWork(workspace, { ...owned(session.shown), draft }, 'draft');
  const kept = keepBreakpoints(saved, shown, breakpoints ?? session.breakpoints);
  return breakpoints ? place(kept, shown, cursorOf(workspace)) : amend(kept, shown);
}

export function rerun(workspace: Workspace, { opened, step, draft, change }: Rerun): Workspace {
  const { shown: before, breakpoints } = sessionIn(workspace);
  const { run, timeline, parts } = opened;
  const left = change === 'branch' ? [packedRun(owned(before))] : [];
  const futures = change === 'code' ? [] : [...before.futures, ...left].slice(-MOST_FUTURES);
  const changed = { ...before, run, timeline, parts, draft, futures, trouble: undefined };
  const [saved, shown] =
    change === 'same' && !before.work ? [workspace, changed] : saveWork(workspace, owned(changed));
  return place(keepBreakpoints(saved, shown, breakpoints), shown, step);
}
