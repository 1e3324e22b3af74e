import type { Square } from '../../machines/kit/square.ts';
import type { Track } from '../../machines/playback/track.ts';
import type { Timeline } from '../timeline/timeline.ts';

const SLICE_MILLISECONDS = 20;
const STEPS_BETWEEN_CLOCKS = 500;

/** A timeline as playback's track. A fault in a run ends the recording, and the steps so far stay. */
export class Recorder implements Track {
  private readonly timeline: Timeline;
  private readonly onFault: (error: unknown) => void;
  private faultAt: number | undefined;

  constructor(timeline: Timeline, onFault: (error: unknown) => void) {
    this.timeline = timeline;
    this.onFault = onFault;
  }

  get last(): number {
    return this.timeline.last;
  }

  get recording(): boolean {
    return this.faultAt !== this.last && this.timeline.recording;
  }

  recordTo(step: number): void {
    try {
      if (this.recording) this.timeline.recordTo(step);
    } catch (error) {
      this.faultAt = this.last;
      this.onFault(error);
    }
  }

  /** Records for a moment short enough to keep the page alive. */
  recordSlice(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.recording && performance.now() < deadline)
      this.recordTo(this.last + STEPS_BETWEEN_CLOCKS);
  }

  nestingAt = (step: number): number => this.timeline.nestingAt(step);
  depthAt = (step: number): number => this.timeline.depthAt(step);
  lineAt = (step: number): string | undefined => this.timeline.lineAt(step);
  squareAt = (step: number): Square | undefined => this.timeline.squareAt(step);
}
