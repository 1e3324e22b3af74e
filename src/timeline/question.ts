import type { Moment, Timeline } from './timeline.ts';
import { stepsWhere } from './search.ts';
import type { Pause } from './search.ts';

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

/** The first question at or after a step. */
export async function questionFrom(
  lab: Questioner,
  timeline: Timeline,
  from: number,
  pause: Pause,
): Promise<{ question: Question; step: number } | undefined> {
  for await (const moment of stepsWhere(timeline, from, () => true, pause)) {
    const question = lab.questionAt?.(moment, timeline);
    if (question) return { question, step: moment.step };
  }
  return undefined;
}
