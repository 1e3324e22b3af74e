import type { Square } from '../kit/square.ts';

/** A variable, a field or an item of a recorded program. */
export interface Watch {
  /** A variable's function or file, or an object's type. */
  readonly owner: string;
  /** Which object of that type. It is 0 for a variable, which is watched in every call. */
  readonly serial: number;
  /** A name, or an item's index. */
  readonly key: string | number;
  readonly label: string;
}

/** What playback needs to know of a run. Steps count from 0, the moment before anything happens. */
export interface Track {
  /** The last step recorded so far. */
  readonly last: number;
  /** Whether there is more to record without the user's help. */
  readonly recording: boolean;
  /** Records at least up to `step`, or as far as the run goes. */
  recordTo(step: number): void;
  /** How many calls are open after the step. */
  nestingAt(step: number): number;
  depthAt(step: number): number;
  lineAt(step: number): string | undefined;
  squareAt(step: number): Square | undefined;
  changesAt(step: number, watch: Watch): boolean;
}

/** What playback has until a run is loaded. */
export const NO_TRACK: Track = {
  last: 0,
  recording: false,
  recordTo: () => undefined,
  nestingAt: () => 0,
  depthAt: () => 0,
  lineAt: () => undefined,
  squareAt: () => undefined,
  changesAt: () => false,
};
