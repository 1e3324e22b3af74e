import type { Timeline } from '../../timeline/timeline.ts';

/** The first step from `first` to `last` that is on one of these lines of the listing. */
export function findLine(
  timeline: Timeline,
  lines: readonly string[],
  first: number,
  last = Infinity,
): number | undefined {
  for (let step = first; step <= last && timeline.has(step); step += 1) {
    if (lines.includes(timeline.lineAt(step) ?? '')) return step;
  }
  return undefined;
}
