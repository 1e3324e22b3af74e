import type { Moment, Timeline } from '../timeline.ts';

type Variables = Readonly<Record<string, string>>;

/** What a condition can ask about in one run. */
export interface Known {
  /** The values that each variable has been seen to take. */
  readonly values: ReadonlyMap<string, ReadonlySet<string>>;
  /** Whether every step was looked at. */
  readonly isWhole: boolean;
  readonly states: readonly string[];
  variablesAt(moment: Moment): Variables;
}

const STRETCH = 2000;

/**
 * Learns a run's variables, some of which exist for only a part of it. Of a long run it reads the start,
 * the end and the steps from `now` on.
 */
export function survey(
  timeline: Timeline,
  now: number,
  variablesOf: (context: unknown) => Variables,
  states: readonly string[],
): Known {
  const variablesAt = ({ step, depth, context }: Moment): Variables => ({
    step: String(step),
    depth: String(depth),
    ...variablesOf(context),
  });
  const { last, recording } = timeline;
  const values = new Map<string, Set<string>>();
  let [step, read] = [0, 0];
  for (const from of [0, now, last - STRETCH]) {
    for (
      step = Math.max(step, from);
      step <= Math.min(last, from + STRETCH);
      step += 1, read += 1
    ) {
      for (const [name, value] of Object.entries(variablesAt(timeline.momentAt(step))))
        values.set(name, (values.get(name) ?? new Set<string>()).add(value));
    }
  }
  return { values, isWhole: !recording && read > last, states, variablesAt };
}
