import type { Note } from '../../machines/kit/message.ts';
import type { ChartPosition, StepSource } from './step-source.ts';

/** A place between two events from which the run can be played again. */
export interface Checkpoint<Context> {
  /** The last step before it. */
  readonly step: number;
  /** How many of the user's events came before it. */
  readonly eventsUsed: number;
  readonly restore: () => StepSource<Context>;
}

export interface Replayed<Context> {
  readonly note: Note;
  readonly context: Context;
  readonly chart: () => ChartPosition;
}

/** Plays a run forward from a checkpoint, to recover what the recording did not keep. */
export class Replay<Context> {
  step: number;
  private eventsUsed: number;
  private readonly source: StepSource<Context>;

  constructor({ step, eventsUsed, restore }: Checkpoint<Context>) {
    this.step = step;
    this.eventsUsed = eventsUsed;
    this.source = restore();
  }

  /** Runs one event, and adds to `found` those of its steps that lie from `first` to `last`. */
  next(
    events: readonly string[],
    first: number,
    last: number,
    found: Map<number, Replayed<Context>>,
  ): void {
    const kept: [number, Note, Context][] = [];
    const isWanted = (): boolean => this.step >= first && this.step <= last;
    const line = this.source.status === 'waiting' ? events[this.eventsUsed++] : undefined;
    const final = this.source.advance(line, (note, _draft, keep) => {
      this.step += 1;
      if (isWanted()) kept.push([this.step, note, keep()]);
    });
    this.step += 1;
    if (isWanted()) kept.push([this.step, final, this.source.context]);
    if (kept.length === 0) return;
    const chart = this.source.chart();
    for (const [step, note, context] of kept) found.set(step, { note, context, chart });
  }
}
