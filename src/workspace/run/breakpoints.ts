import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import { digestOf } from '../../timeline/digest.ts';
import type { Workspace } from '../context.ts';
import { keep } from '../storage/shelves.ts';
import type { Shelves } from '../storage/shelves.ts';
import type { Shown } from './shown.ts';

/** Breakpoints belong to a piece of work, or else to an input. A student's code has lines of its own. */
function ownerOf({ work, lab, run, timeline, series }: Shown): string {
  // Files that are followed keep theirs from save to save.
  if (series === 'served') return `${lab.id} served ${run.title}`;
  return (
    work?.id ??
    `${lab.id} ${digestOf(JSON.stringify([run.input, timeline.program.recorded?.name]))}`
  );
}

export function breakpointsFor(shelves: Shelves, shown: Shown): readonly Breakpoint[] {
  return shelves.breakpoints.get(ownerOf(shown)) ?? [];
}

export function keepBreakpoints(
  workspace: Workspace,
  shown: Shown,
  breakpoints: readonly Breakpoint[],
): Workspace {
  const kept = breakpointsFor(workspace.shelves, shown);
  if (JSON.stringify(kept) === JSON.stringify(breakpoints)) return workspace;
  const item = breakpoints.length > 0 ? [...breakpoints] : undefined;
  return keep(workspace, { kind: 'breakpoints', id: ownerOf(shown), item });
}
