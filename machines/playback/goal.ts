import { stopsAt } from './breakpoints.ts';
import type { Breakpoint } from './breakpoints.ts';
import type { Track } from './track.ts';

/** Where a move forward ends, if the run does not end first. */
export interface Goal {
  /** The first step that `reached` accepts ends the move. */
  readonly reached: (step: number) => boolean;
  /** No step before this one needs asking. */
  readonly earliest: number;
}

export function stepGoal(step: number): Goal {
  return { reached: () => true, earliest: step };
}

export function breakpointGoal(track: Track, breakpoints: readonly Breakpoint[]): Goal {
  return { reached: (step) => stopsAt(track, breakpoints, step), earliest: 0 };
}

/** On a call, to its return. Elsewhere one step, or the whole of a call that the step starts. */
export function overGoal(track: Track, cursor: number): Goal {
  const level = Math.min(track.nestingAt(cursor), track.nestingAt(Math.max(0, cursor - 1)));
  return { reached: (step) => track.nestingAt(step) <= level, earliest: 0 };
}

/** To the return of the innermost open call; one step if none is open. */
export function outGoal(track: Track, cursor: number): Goal {
  const level = Math.max(0, track.nestingAt(cursor) - 1);
  return { reached: (step) => track.nestingAt(step) <= level, earliest: 0 };
}

/** As in a debugger, a breakpoint on the way ends a step over or out. */
export function either(one: Goal, other: Goal): Goal {
  return { reached: (step) => one.reached(step) || other.reached(step), earliest: 0 };
}

/** Moves towards a goal, recording at most `budget` new steps so that the page stays alive. */
export function approach(
  track: Track,
  cursor: number,
  goal: Goal,
  budget: number,
): { cursor: number; arrived: boolean } {
  const horizon = track.last + budget;
  for (let step = Math.max(cursor + 1, goal.earliest); ; step += 1) {
    if (step > track.last) track.recordTo(Math.min(step, horizon));
    if (step > track.last) return { cursor: track.last, arrived: !track.recording };
    if (goal.reached(step)) return { cursor: step, arrived: true };
  }
}
