import { assign, setup } from 'xstate';
import { stopsAt, toggled } from './breakpoints.ts';
import type { Breakpoint } from './breakpoints.ts';
import { approach, breakpointGoal, either, outGoal, overGoal, stepGoal } from './goal.ts';
import type { Goal } from './goal.ts';
import { NO_TRACK } from './track.ts';
import type { Track } from './track.ts';

/** Steps a second. */
export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 15, 30, 120, 1000, 10_000];
export const FIRST_SPEED = 2;
const TICKS_A_SECOND = 30;
const RECORDING_BUDGET = 4000;

interface Playback {
  readonly track: Track;
  readonly cursor: number;
  readonly speed: number;
  readonly breakpoints: readonly Breakpoint[];
  /** Set while a move forward waits for the recording to reach it. */
  readonly goal: Goal | undefined;
}

export type PlaybackEvent =
  | { type: 'PLAY' | 'PAUSE' | 'STEP' | 'BACK' | 'OVER' | 'OUT' | 'CONTINUE' | 'START' | 'END' }
  | { type: 'SEEK'; step: number }
  | { type: 'SPEED'; speed: number }
  | { type: 'TOGGLE_BREAKPOINT'; breakpoint: Breakpoint }
  | { type: 'LOAD'; track: Track; step: number; breakpoints: readonly Breakpoint[] };

function pursue({ track, cursor }: Playback, goal: Goal): Partial<Playback> {
  const move = approach(track, cursor, goal, RECORDING_BUDGET);
  return { cursor: move.cursor, goal: move.arrived ? undefined : goal };
}

function seek(context: Playback, step: number): Partial<Playback> {
  if (step > context.track.last) return pursue(context, stepGoal(step));
  return { cursor: Math.max(0, step), goal: undefined };
}

function move(context: Playback, event: PlaybackEvent): Partial<Playback> {
  const { track, cursor, breakpoints } = context;
  const breakpoint = breakpointGoal(track, breakpoints);
  switch (event.type) {
    case 'STEP':
      return seek(context, cursor + 1);
    case 'BACK':
      return seek(context, cursor - 1);
    case 'START':
      return seek(context, 0);
    case 'END':
      return seek(context, Infinity);
    case 'SEEK':
      return seek(context, event.step);
    case 'OVER':
      return pursue(context, either(overGoal(track, cursor), breakpoint));
    case 'OUT':
      return pursue(context, either(outGoal(track, cursor), breakpoint));
    case 'CONTINUE':
      return pursue(context, breakpoint);
    default:
      return {};
  }
}

const atEnd = ({ track, cursor }: Playback): boolean => cursor === track.last && !track.recording;
const moving = { target: '.seeking', actions: 'move' } as const;

/** Play, pause, step and seek: the one machine that owns the cursor, the same for every lab. */
export const playbackMachine = setup({
  types: {
    context: {} as Playback,
    events: {} as PlaybackEvent,
  },
  guards: {
    arrived: ({ context }) => context.goal === undefined,
    atEnd: ({ context }) => atEnd(context),
    mustStop: ({ context }) =>
      atEnd(context) || stopsAt(context.track, context.breakpoints, context.cursor),
  },
  actions: {
    move: assign(({ context, event }) => move(context, event)),
    keepGoing: assign(({ context }) => (context.goal ? pursue(context, context.goal) : {})),
    tick: assign(({ context }) => {
      const { track, cursor, speed, breakpoints } = context;
      const stride = Math.max(1, Math.round(speed / TICKS_A_SECOND));
      const far: Goal = { reached: (step) => step >= cursor + stride, earliest: 0 };
      const goal = either(far, breakpointGoal(track, breakpoints));
      return { cursor: approach(track, cursor, goal, RECORDING_BUDGET).cursor };
    }),
  },
  delays: { pace: ({ context }) => 1000 / Math.min(context.speed, TICKS_A_SECOND) },
}).createMachine({
  id: 'playback',
  context: { track: NO_TRACK, cursor: 0, speed: FIRST_SPEED, breakpoints: [], goal: undefined },
  initial: 'paused',
  on: {
    STEP: moving,
    BACK: moving,
    START: moving,
    END: moving,
    SEEK: moving,
    OVER: moving,
    OUT: moving,
    CONTINUE: moving,
    PAUSE: { target: '.paused', actions: assign({ goal: undefined }) },
    SPEED: { actions: assign({ speed: ({ event }) => event.speed }) },
    TOGGLE_BREAKPOINT: {
      actions: assign({
        breakpoints: ({ context, event }) => toggled(context.breakpoints, event.breakpoint),
      }),
    },
    LOAD: {
      target: '.seeking',
      actions: assign(({ context, event }) => {
        const { track, breakpoints } = event;
        const loaded = { ...context, track, cursor: 0, breakpoints };
        return { ...loaded, ...seek(loaded, event.step) };
      }),
    },
  },
  states: {
    paused: {
      on: {
        PLAY: [
          { guard: 'atEnd', target: 'playing', actions: assign({ cursor: 0 }) },
          { target: 'playing' },
        ],
      },
    },
    playing: { after: { pace: { target: 'ticked', actions: 'tick' } } },
    ticked: { always: [{ guard: 'mustStop', target: 'paused' }, { target: 'playing' }] },
    seeking: {
      always: { guard: 'arrived', target: 'paused' },
      after: { 0: { target: 'seeking', reenter: true, actions: 'keepGoing' } },
    },
  },
});
