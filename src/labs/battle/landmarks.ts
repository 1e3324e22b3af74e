import { timeOf } from '../../../machines/battle/game.ts';
import type { Game } from '../../../machines/battle/game.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';

/** The lines of the listing on which an event and a tick end. */
export const STRIDES = { event: ['hit', 'miss'], tick: ['print'] } as const;

/** The nearest step after or before `from` that is on one of the lines. */
export function findLine(
  timeline: Timeline,
  from: number,
  lines: readonly string[],
  direction: 1 | -1 = 1,
): number | undefined {
  for (let step = from + direction; timeline.has(step); step += direction) {
    if (lines.includes(timeline.lineAt(step) ?? '')) return step;
  }
  return undefined;
}

/** The last recorded step of a tick. Time never falls, so the search is binary. */
export function endOfTick(timeline: Timeline<Game>, time: number): number {
  let [low, high] = [0, timeline.last];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (timeOf(timeline.momentAt(middle).context) <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The menu that the loop waits at in this very step, answered since or not. */
export function menuAt({ step, context }: Moment<Game>, timeline: Timeline<Game>): Game['menu'] {
  return context.menu && timeline.stepBefore(timeline.eventsBy(step)) === step
    ? context.menu
    : undefined;
}
