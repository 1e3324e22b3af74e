import type { Moment, Timeline } from './timeline.ts';

/** Something to predict. The run stops at `step`, and shows the answer at `answerStep`. */
export interface Question {
  readonly prompt: string;
  /** Two or more, of which `answer` is one. */
  readonly choices: readonly string[];
  readonly answer: string;
  /** Why, in a sentence. */
  readonly reason: string;
  readonly answerStep: number;
}

export interface Questioner<Context = unknown> {
  /**
   * The question to ask when the run stands at `moment`, just before a decision; most steps have
   * none. The answer is read from later steps of the timeline, never worked out a second time.
   */
  questionAt?(moment: Moment<Context>, timeline: Timeline<Context>): Question | undefined;
}
