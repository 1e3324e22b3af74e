import type { Entrant } from '../../labs/assignment.ts';

/** The part of a submission that is marked, ready to run. */
export interface Work {
  /** Its path in the submission. */
  readonly file: string;
  readonly entrant: Entrant;
  /**
   * For a program that is judged as it runs by itself: the same under the recorder, which gives
   * lines and variables.
   */
  readonly stepped?: Entrant;
  /** Set where we start the code in a way of our own. A fault before its first move may then be ours. */
  readonly isAdapted?: boolean;
}

/**
 * The student's own work cannot run, and so fails every scenario. Whatever else keeps a submission
 * from running leaves a doubt, which is neither a pass nor a zero.
 */
export class OwnFault extends Error {
  readonly file: string;

  constructor(message: string, file: string) {
    super(message);
    this.file = file;
  }
}

/** The marker's command did not start. It is no `InputError`, which a run would record as the student's fault. */
export class NotStarted extends Error {}
