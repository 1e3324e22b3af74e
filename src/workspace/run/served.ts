import { InputError } from '../../../machines/kit/input-error.ts';
import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import { readLink } from '../../labs/runs/link.ts';
import { SERVED } from '../../labs/runs/served-news.ts';
import type { Served, Workspace } from '../context.ts';
import { firstLayoutOf } from '../layout.ts';
import { keepBreakpoints } from './breakpoints.ts';
import { atSight, open } from './opening.ts';
import type { Opening } from './opening.ts';

/** Where the cursor and the breakpoints stand in a newer run. */
export interface Bearings {
  readonly step: number;
  readonly breakpoints: readonly Breakpoint[];
}

export const isFollowing = ({ screen, session }: Workspace): boolean =>
  screen === 'run' && session?.shown.series === 'served';

export function servedOpening({ served }: Workspace, query: string | undefined): Opening {
  if (!served)
    throw new InputError(
      'this address shows files only while the command that printed it runs',
      'run chalkstep open again',
    );
  const { shown, step, notice } = served;

  const opening = query
    ? atSight(shown, readLink(query).sight)
    : { shown, step, layout: firstLayoutOf(shown.lab.id) };
  return { ...opening, notice };
}

/** A save replaces only the run of the save before. Whatever else is open stays, and the page offers the new one. */
export function hearServed(before: Workspace, served: Served, bearings?: Bearings): Workspace {
  const workspace = { ...before, served };
  const { shown, notice } = served;
  if (before.screen === undefined) return workspace;
  if (shown === before.served?.shown)
    return isFollowing(before) ? { ...workspace, notice } : workspace;
  if (isFollowing(before)) {
    const kept = bearings ? keepBreakpoints(workspace, shown, bearings.breakpoints) : workspace;
    return open(kept, { shown, step: bearings?.step, notice });
  }
  const text = `${shown.run.title} has been saved. What is open here stays as it is.`;
  const link = { label: 'Show the saved version', hash: `#/${SERVED}` };
  return { ...workspace, notice: { text, isError: false, link } };
}
