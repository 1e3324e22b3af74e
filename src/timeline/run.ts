import type { Program } from './step-source.ts';
import { Timeline } from './timeline.ts';
import type { Moment, RunStatus } from './timeline.ts';

/** A lab's options by name, as the command line spells them. */
export type Options = Readonly<Record<string, string>>;

/** Everything that decides a run's steps. It is plain JSON. */
export interface Run<Input = unknown> {
  readonly lab: string;
  /** What to call it: a file's name, or an example's. */
  readonly title: string;
  readonly input: Input;
  readonly options: Options;
  readonly seed: number;
  /** What the user sent, one line each. */
  readonly events: readonly string[];
  readonly maxSteps: number;
  /** The packed steps of a student's program, which then stand in for the lab's machine. */
  readonly trace?: string;
}

/** The part of the lab contract that the timeline needs. The rest is in src/labs/lab.ts. */
export interface Runnable<Input = unknown, Context = unknown> {
  readonly id: string;
  /** Raised whenever the same run would get other step numbers. */
  readonly revision: number;
  /** Checks the input of a run file, which anyone may have edited. */
  parseInput(input: unknown): Input;
  /** Throws an `InputError` for an option that it cannot use. */
  start(run: Run<Input>): Program<Context>;
  /** The `result` of `run --json`. */
  result(context: Context): unknown;
}

export interface Outcome {
  readonly lab: string;
  readonly status: RunStatus;
  readonly steps: number;
  readonly result: unknown;
}

export function timelineOf<Input, Context>(
  lab: Runnable<Input, Context>,
  run: Run<Input>,
): Timeline<Context> {
  return new Timeline(lab.start(run), run.events, run.maxSteps);
}

export function lastMoment<Context>(timeline: Timeline<Context>): Moment<Context> {
  timeline.finish();
  return timeline.momentAt(timeline.last);
}

export function outcomeOf(lab: Runnable, timeline: Timeline): Outcome {
  const status = timeline.finish();
  const result = lab.result(lastMoment(timeline).context);
  return { lab: lab.id, status, steps: timeline.last, result };
}
