import type { AnyStateMachine } from 'xstate';
import type { Openable } from '../timeline/new-run.ts';
import type { ChartPosition } from '../timeline/step-source.ts';
import type { Opened } from './world.ts';

/** The states and transitions of one machine that some scenarios reached. */
export interface Coverage {
  readonly lab: Openable;
  readonly machine: AnyStateMachine;
  readonly reached: ChartPosition;
}

/** Replays each run as far as its scenario took it. A run with a bug switched on does not count. */
export async function coverageOf(
  runs: readonly Opened[],
  pause?: () => Promise<void>,
): Promise<Coverage[]> {
  const found = new Map<
    string,
    Omit<Coverage, 'reached'> & { states: Set<string>; transitions: Set<string> }
  >();
  for (const { lab, run, timeline } of runs) {
    const { machine, source } = lab.start(run);
    if (!machine || run.options.bug) continue;
    await pause?.();
    const key = `${lab.id} ${machine.id}`;
    const seen = found.get(key) ?? { lab, machine, states: new Set(), transitions: new Set() };
    found.set(key, seen);
    for (let step = 0, sent = 0; ; step += 1) {
      const { states, transitions } = source.chart()();
      for (const state of states) seen.states.add(state);
      for (const transition of transitions) seen.transitions.add(transition);
      if (step >= timeline.last || source.status === 'done') break;
      source.advance(
        source.status === 'waiting' ? timeline.events[sent++] : undefined,
        () => (step += 1),
      );
    }
  }
  return [...found.values()].map(({ states, transitions, ...rest }) => ({
    ...rest,
    reached: { states: [...states], transitions: [...transitions] },
  }));
}
