import type { Value } from '../../machines/kit/message.ts';
import type { Square } from '../../machines/kit/square.ts';
import type { Launch } from '../sandbox/child.ts';
import type { Sandbox } from '../sandbox/job.ts';
import type { Run } from '../timeline/run.ts';
import type { ClassOutline, SourceFile, Trace } from '../trace/trace.ts';
import type { Told, Traced } from '../trace/trace-source.ts';

/** A student's work: code for the sandbox, or a program to start. With `isQuick`, a lab may record the moves alone. */
export type Entrant =
  | {
      readonly code: SourceFile;
      /** In Java, the other sources and the data files. */
      readonly beside?: readonly SourceFile[];
      readonly sandbox: Sandbox;
      readonly isQuick?: boolean;
    }
  | { readonly name: string; readonly launch: Launch };

export type Grades = Readonly<Record<string, string | number>>;

/** A lab's exercise. Its folder also holds `harness.ts`, `guest.ts` and `guest.py`, which run the code. */
export interface Assignment<Input = unknown, Context = unknown> {
  /** The name that a student's file must define. */
  readonly entry: string;
  /** One for each language that the sandbox runs it in. The first is the usual one. */
  readonly starters: readonly [SourceFile, ...SourceFile[]];
  /** Set where the harness heeds `isQuick`. */
  readonly hasQuickTrace?: boolean;
  /** The classes that the student is given. */
  readonly given: readonly ClassOutline[];
  /** The lab's own context before the first step. */
  first(run: Run<Input>): Context;
  /** What a `lab` event of the trace does to the board. */
  apply(context: Context, name: string, values: readonly Value[], trace: Trace): Told<Context>;
  last(context: Context): Told<Context>;
  squareOf(context: Context): Square | undefined;
  /** How many moves have been made on the board. It reads the context of the lab's own machine too. */
  movesMade(context: Context): number;
  depthOf?(context: Context): number;
  /** The first rule that the moves so far have broken. */
  misstep?(context: Context): { readonly problem: string; readonly mend: string } | undefined;
  /** What the Variables panel shows beside the student's own. */
  variables?(context: Context & Traced): Readonly<Record<string, string>>;
  /** A remark on a run that ended without a fault. */
  warning?(context: Context & Traced): string | undefined;
  /** Reads what a program printed. Each guess is a sentence for the user. */
  readLog?(log: SourceFile, run: Run<Input>): { trace: Trace; guesses: readonly string[] };
  traceProgram(name: string, launch: Launch, run: Run<Input>): Promise<Trace>;
  /** Marks beyond the scenarios, by their columns' names. `pause` hears of the share that is done. */
  grade?(
    entrant: Entrant,
    games: number,
    pause: (done: number) => void | Promise<void>,
  ): Promise<Grades>;
  /** Every column of `grade`, with its value for work that does not run. */
  readonly unrunGrades?: Grades;
}
