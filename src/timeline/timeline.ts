import { InputError } from '../../machines/kit/input-error.ts';
import type { Note } from '../../machines/kit/message.ts';
import { withCommas } from '../../machines/kit/words.ts';
import type { Track, Watch } from '../../machines/playback/track.ts';
import { CallIndex } from './call-index.ts';
import { plainCaption } from './call-text.ts';
import { ChangeIndex } from './change-index.ts';
import { Column } from './column.ts';
import { Replay } from './replay.ts';
import type { Checkpoint, Replayed } from './replay.ts';
import { StepIndex } from './step-index.ts';
import type { ChartPosition, Program } from './step-source.ts';

const CHECKPOINT_SPACING = 125;
/** How many steps before a sought one are kept too, so that going back seldom replays. */
const LOOK_BEHIND = 8;
const KEPT_STEPS = 64;

export type RunStatus = 'done' | 'waiting' | 'limit';

/** One step of a run, as every view sees it. */
export interface Moment<Context = unknown> {
  readonly step: number;
  readonly context: Context;
  readonly caption: string;
  readonly line: string | undefined;
  readonly messages: Note['messages'];
  readonly depth: number;
  readonly chart: () => ChartPosition;
  /** Set while a question about this moment is open: a view leaves out what would answer it. */
  readonly isVeiled?: boolean;
}

/**
 * A run laid out in steps. Recording keeps an index and a checkpoint every 125 steps; a step's
 * context and caption come back by replay from the checkpoint before it.
 */
export class Timeline<Context = unknown> extends StepIndex implements Track {
  readonly program: Program<Context>;
  readonly calls: CallIndex;
  /** The user's events, including any that the recording has not reached. */
  readonly events: string[];
  readonly maxSteps: number;

  private readonly changes = new ChangeIndex();
  private readonly checkpoints: Checkpoint<Context>[] = [];
  private readonly checkpointSteps = new Column();
  /** The first step of each of the user's events that has run. */
  private readonly eventSteps = new Column();
  private readonly opening: Replayed<Context>;
  private readonly recent = new Map<number, Replayed<Context>>();
  private replay: Replay<Context> | undefined;
  private cutShort = false;

  constructor(program: Program<Context>, events: readonly string[], maxSteps: number) {
    super();
    const { source, opening, actor } = program;
    this.program = program;
    this.calls = new CallIndex(actor);
    this.events = [...events];
    this.maxSteps = maxSteps;
    const note = { line: undefined, caption: opening, messages: [] };
    this.opening = { note, context: source.context, chart: source.chart() };
    this.index(note, source.context);
    this.addCheckpoint();
  }

  /** How the run ended, or `undefined` while there is more to record. */
  get status(): RunStatus | undefined {
    const { status } = this.program.source;
    if (this.cutShort) return 'limit';
    if (status === 'done' || status === 'limit') return status;
    if (status === 'waiting' && this.eventSteps.length === this.events.length) return 'waiting';
    return this.last >= this.maxSteps ? 'limit' : undefined;
  }

  get recording(): boolean {
    return this.status === undefined;
  }

  recordTo(step: number): void {
    const { source } = this.program;
    while (this.last < step && this.recording) {
      const first = this.last + 1;
      const line = source.status === 'waiting' ? this.events[this.eventSteps.length] : undefined;
      const note = this.advance(line);
      this.index(note, source.context);
      if (line !== undefined) this.eventSteps.push(first);
      const since = this.last - (this.checkpoints.at(-1)?.step ?? 0);
      if (since >= CHECKPOINT_SPACING && !this.cutShort) this.addCheckpoint();
    }
  }

  /** The same program at its start, for a reader that keeps no steps. */
  restart(): Program<Context> {
    return { ...this.program, source: this.checkpoints[0]?.restore() ?? this.program.source };
  }

  /** Whether the run gets as far as a step. */
  has(step: number): boolean {
    this.recordTo(step);
    return step >= 0 && step <= this.last;
  }

  /** Records all that can be recorded, and returns how the run ended. */
  finish(): RunStatus {
    this.recordTo(Infinity);
    return this.status ?? 'limit';
  }

  /** Adds an event of the user's and records what follows. A refused event changes nothing. */
  send(line: string): void {
    const status = this.finish();
    if (status !== 'waiting') {
      const reason = status === 'done' ? 'is over' : 'has reached its step limit';
      throw new InputError(`the run ${reason}`, 'step back or start again to send more');
    }
    this.events.push(line);
    this.finish();
  }

  /** How many of the user's events have begun by a step. */
  eventsBy(step: number): number {
    return this.eventSteps.countUpTo(step);
  }

  /** The step at which the run waited for its event number `index`; the last, if none has come. */
  stepBefore(index: number): number {
    while (this.eventSteps.length <= index && this.recording) this.recordTo(this.last + 1);
    return index < this.eventSteps.length ? this.eventSteps.at(index) - 1 : this.last;
  }

  changesAt(step: number, watch: Watch): boolean {
    return this.changes.has(step, watch);
  }

  momentAt(step: number): Moment<Context> {
    this.recordTo(step);
    if (!Number.isInteger(step) || step < 0 || step > this.last) {
      this.finish();
      throw new InputError(
        `there is no step ${step}`,
        `choose one from 0 to ${withCommas(this.last)}`,
      );
    }
    const { note, context, chart } = step === 0 ? this.opening : this.replayTo(step);
    const caption =
      note.caption ??
      plainCaption(this.calls, step) ??
      `Now in ${chart().states.at(-1) ?? 'the same state'}.`;
    const { line, messages } = note;
    return { step, context, caption, line, messages, depth: this.depthAt(step), chart };
  }

  private advance(line: string | undefined): Note {
    try {
      return this.program.source.advance(line, this.index);
    } catch (error) {
      // The run stays whole up to the refused event, and waits there for another.
      if (line !== undefined && error instanceof InputError)
        this.events.length = this.eventSteps.length;
      throw error;
    }
  }

  private readonly index = (note: Note, heard: unknown): void => {
    const context = heard as Context;
    this.cutShort = this.last >= this.maxSteps;
    if (this.cutShort) return;
    const { calls, program } = this;
    for (const message of note.messages) calls.add(this.last + 1, message);
    const depth = program.depthOf?.(context) ?? calls.nesting;
    this.addStep(note.line, calls.nesting, depth, program.squareOf?.(context));
    if (!program.watching) return;
    program.watching.changesIn(context, this.changes.add);
    this.changes.endStep();
  };

  private addCheckpoint(): void {
    const restore = this.program.source.checkpoint();
    this.checkpoints.push({ step: this.last, eventsUsed: this.eventSteps.length, restore });
    this.checkpointSteps.push(this.last);
  }

  private replayTo(step: number): Replayed<Context> {
    if (this.recent.size > KEPT_STEPS && !this.recent.has(step)) this.recent.clear();
    for (;;) {
      const found = this.recent.get(step);
      if (found) return found;
      const checkpoint = this.checkpoints[this.checkpointSteps.countUpTo(step - 1) - 1];
      if (!checkpoint) throw new Error(`No checkpoint lies before step ${step}.`);
      if (!this.replay || this.replay.step >= step || this.replay.step < checkpoint.step) {
        this.replay = new Replay(checkpoint);
      }
      this.replay.next(this.events, step - LOOK_BEHIND, step + LOOK_BEHIND, this.recent);
    }
  }
}
