import { diffArrays } from 'diff';
import type { Listing } from '../../../machines/kit/listing.ts';
import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** How far past the old step a line is looked for, since the page waits meanwhile. */
const MOST_STEPS_AHEAD = 50_000;

/** Each line's id in an edited listing, by its old id. A line that was rewritten has its successor's. */
export function movedLines(before: Listing, after: Listing): Map<string, string> {
  const moved = new Map<string, string>();
  for (const [name, old] of Object.entries(before)) {
    const lines = after[name] ?? [];
    const [was, is] = [old, lines].map((list) => list.map(({ text }) => text.trim()));
    const changes = diffArrays(was ?? [], is ?? []);
    let [from, to] = [0, 0];
    for (const [index, { added, removed, count }] of changes.entries()) {
      const next = changes[index + 1];
      const pairs = added ? 0 : removed ? Math.min(count, next?.added ? next.count : 0) : count;
      for (let offset = 0; offset < pairs; offset += 1) {
        const [oldId, id] = [old[from + offset]?.id, lines[to + offset]?.id];
        if (oldId !== undefined && id !== undefined) moved.set(oldId, id);
      }
      if (!added) from += count;
      if (!removed) to += count;
    }
  }
  return moved;
}

/** The step of an edited program at which the same line runs for the same time, or failing that for the last. */
export function nearStep(
  before: Timeline,
  step: number,
  after: Timeline,
  moved: ReadonlyMap<string, string>,
): number {
  if (step === 0) return 0;
  if (step === before.last && !before.recording) return Infinity;
  const oldLine = before.lineAt(step);
  const line = moved.get(oldLine ?? '');
  if (line === undefined) return step;
  let times = 0;
  for (let at = 1; at <= step; at += 1) if (before.lineAt(at) === oldLine) times += 1;
  let found = step;
  for (let at = 1; times > 0 && at <= step + MOST_STEPS_AHEAD && after.has(at); at += 1)
    if (after.lineAt(at) === line) [found, times] = [at, times - 1];
  return found;
}

/** A watch names an object of the old run, so it does not carry over. */
export function movedBreakpoints(
  breakpoints: readonly Breakpoint[],
  moved: ReadonlyMap<string, string>,
): Breakpoint[] {
  return breakpoints.flatMap((one): Breakpoint[] => {
    if (one.kind !== 'line') return one.kind === 'watch' ? [] : [one];
    const line = moved.get(one.line);
    return line === undefined ? [] : [{ ...one, line }];
  });
}
