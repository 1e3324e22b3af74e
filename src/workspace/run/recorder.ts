import type { Square } from '../../../machines/kit/square.ts';
import type { Track, Watch } from '../../../machines/playback/track.ts';
import type { Timeline } from '../../timeline/timeline.ts';

const SLICE_MILLISECONDS = 20;
const STEPS_BETWEEN_CLOCKS = 500;

/**
 * A timeline as playback's track, or two that step together: the track is then as long as the
 * longer. A fault in a run ends its recording, and the steps so far stay.
 */
export class Recorder implements Track {
  /** The latest fault. */
  fault: { readonly error: unknown; readonly timeline: Timeline } | undefined;

  private readonly timelines: readonly [Timeline, ...Timeline[]];
  private readonly faults = new Map<Timeline, number>();

  constructor(timelines: readonly [Timeline, ...Timeline[]]) {
    this.timelines = timelines;
  }

  /** Searches read this at every step, so it makes no lists. */
  get last(): number {
    let [reached, longest] = [Infinity, 0];
    for (const timeline of this.timelines) {
      if (this.goesOn(timeline)) reached = Math.min(reached, timeline.last);
      longest = Math.max(longest, timeline.last);
    }
    return Math.min(reached, longest);
  }

  get recording(): boolean {
    return this.timelines.some(this.goesOn);
  }

  recordTo(step: number): void {
    for (const timeline of this.timelines.filter(this.goesOn)) {
      try {
        timeline.recordTo(step);
      } catch (error) {
        this.faults.set(timeline, timeline.last);
        this.fault = { error, timeline };
      }
    }
  }

  /** Records for a moment short enough to keep the page alive. */
  recordSlice(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.recording && performance.now() < deadline)
      this.recordTo(this.last + STEPS_BETWEEN_CLOCKS);
  }

  nestingAt = (step: number): number => this.having(step).nestingAt(step);
  depthAt = (step: number): number => this.having(step).depthAt(step);
  lineAt = (step: number): string | undefined => this.having(step).lineAt(step);
  squareAt = (step: number): Square | undefined => this.having(step).squareAt(step);
  changesAt = (step: number, watch: Watch): boolean => this.having(step).changesAt(step, watch);

  private readonly goesOn = (timeline: Timeline): boolean =>
    timeline.recording && this.faults.get(timeline) !== timeline.last;

  private having(step: number): Timeline {
    const [first, second = first] = this.timelines;
    return step <= first.last ? first : second;
  }
}
