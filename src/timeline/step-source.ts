import type { AnyStateMachine } from 'xstate';
import type { InputError } from '../../machines/kit/input-error.ts';
import type { Listing } from '../../machines/kit/listing.ts';
import type { Lifeline, Note } from '../../machines/kit/message.ts';
import type { StepListener } from '../../machines/kit/notebook.ts';
import type { Square } from '../../machines/kit/square.ts';
import type { Watch } from '../../machines/playback/track.ts';
import type { ChangeListener } from './change-index.ts';

/** Where a machine stands after an event, and how it got there. */
export interface ChartPosition {
  /** The active states, outermost first, each by its path: `playing`, `playing.validating`. */
  readonly states: readonly string[];
  /** The transitions just taken, by `transitionKey`. */
  readonly transitions: readonly string[];
}

/** Anything that can be stepped through: a machine, or a stream of steps recorded elsewhere. */
export interface StepSource<Context> {
  /** `waiting` means that the next event must come from the user, and `limit` that a recording was cut short. */
  readonly status: 'running' | 'waiting' | 'done' | 'limit';
  readonly context: Context;
  /**
   * Runs one event, which makes one step or more: `listener` hears of all but the last, whose
   * note is returned. `line` is the user's event, given only while the source is waiting.
   */
  advance(line: string | undefined, listener: StepListener<Context>): Note;
  /** Returns a way to make a second source that stands where this one stands now. */
  checkpoint(): () => StepSource<Context>;
  /** Returns a way to learn, when it is wanted, where the latest event left the statechart. */
  chart(): () => ChartPosition;
}

/** A lab made ready for one run: its steps, and how to read them. */
export interface Program<Context> {
  readonly source: StepSource<Context>;
  /** The machine whose statechart is drawn. A recorded stream has none. */
  readonly machine?: AnyStateMachine;
  readonly listing: Listing;
  /** The caption of step 0. */
  readonly opening: string;
  /** Who makes the outermost calls in the sequence diagram. */
  readonly actor: Lifeline;
  /** The operations that the call tree shows. Without them, it shows every call. */
  readonly treeOperations?: readonly string[];
  /** The lab's own depth, where it has one. Otherwise the depth is the number of open calls. */
  depthOf?(context: Context): number;
  /** The square that a step is about, for breakpoints. */
  squareOf?(context: Context): Square | undefined;
  readonly watching?: Watching<Context>;
  /** Set where the steps are a user's program's, and no machine's. */
  readonly recorded?: Recorded;
}

export interface Recorded {
  /** The file that it starts in, or what its log is called. */
  readonly name: string;
  /** That file's text, if it ran in the sandbox. */
  readonly code?: string;
  readonly fault?: InputError;
  placeOf(line: string): { readonly file: string; readonly line: number };
}

/** What watches need of a program that has variables. */
export interface Watching<Context> {
  /** Tells of each cell to which a step gave another value. */
  changesIn(context: Context, listener: ChangeListener): void;
  /** The watch on what a user typed, such as `node.left`. Throws an `InputError` if there is none. */
  named(context: Context, text: string): Watch;
}
