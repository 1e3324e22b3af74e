import type { Square } from '../kit/square.ts';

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
};
