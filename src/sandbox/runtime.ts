import { InputError } from '../../machines/kit/input-error.ts';
import type { SourceFile } from '../trace/trace.ts';
import type { Limits } from './guest/host.ts';
import type { End, Tape } from './tape.ts';

/** The languages whose code runs in a box, beside a lab's harness. */
export type BoxedLanguage = 'javascript' | 'python';

export const NO_BUDGET = {
  problem: 'the code has used up its budget of work',
  mend: 'look for an endless loop',
};
export const NO_ROOM = {
  problem: 'the run has more steps and memory than can be kept',
  mend: 'look for data that grows without end, or try a smaller input',
};

/** An end after which a box cannot be used again. */
export class Breakdown extends InputError {}

export interface BoxSettings {
  /** The user's files. The program starts in the first. */
  readonly files: readonly [SourceFile, ...SourceFile[]];
  /** The texts of a `guest.ts` and a `guest.py`, which do the same tasks. */
  readonly guests: Readonly<Record<BoxedLanguage, string>>;
  readonly limits: Limits;
  /** Without it the code runs as it is written, and makes no steps. */
  readonly isStepped: boolean;
  /** Lets the guest read the first file's top-level names. */
  readonly isExposed?: boolean;
  /** Set where the budget is for the work between two chunks of steps, and not for a whole task. */
  readonly isBudgetRenewed?: boolean;
  /** Answers the guest's calls of `host`, and hears of files: `write`, `append` and `remove`. */
  readonly answer?: (name: string, first: number | string, second: number | string) => number;
}

/** A user's code in an interpreter that no other code has touched. */
export interface Box {
  readonly tape: Tape;
  /** Set once the program has been stopped, or has stopped itself. */
  readonly end: End | undefined;
  /**
   * Does one of the guest's tasks. A unit of `budget` is about 10,000 calls or turns of a loop, and
   * is the same on every machine. A fault is thrown as an `InputError`; once the program has ended
   * without one, nothing more is done.
   */
  do(task: string, value: unknown, budget: number): unknown;
  /** Takes what is still inside. Returns the place at which the program stands. */
  finish(): number;
}

/** Opens a box for one language's code. Only the latest box may be used. */
export type Runtime = (settings: BoxSettings) => Promise<Box>;
