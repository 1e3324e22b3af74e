import { stepsWhere } from './search.ts';
import type { Pause } from './search.ts';
import type { Moment, Timeline } from './timeline.ts';

/** Something to predict. The run stops at `step`, and shows the answer at `answerStep`. */
export interface Question {
  readonly prompt: string;
  /** Two or more, of which `answer` is one. */
  readonly choices: readonly string[];
  readonly answer: string;
  /** The other choices that the rules on screen allow, as in a tie. */
  readonly alsoRight?: readonly string[];
  /** Why, in a sentence. */
  readonly reason: string;
  readonly answerStep: number;
  /** Set where the steps before the answer have questions of their own, which come next. */
  readonly hasInner?: boolean;
  /** Set where a view would give the answer away. While the question is open, its moment `isVeiled`. */
  readonly veils?: boolean;
  /** Set where a lesson's author wrote its words. A lab's are plain text. */
  readonly isMarkdown?: boolean;
}

export interface Posed {
  readonly question: Question;
  readonly step: number;
}

export function isRight(
  { answer, alsoRight = [] }: Pick<Question, 'answer' | 'alsoRight'>,
  choice: string | undefined,
): boolean {
  return choice !== undefined && [answer, ...alsoRight].includes(choice);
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
): Promise<Posed | undefined> {
  for await (const moment of stepsWhere(timeline, from, () => true, pause)) {
    const question = lab.questionAt?.(moment, timeline);
    if (question) return { question, step: moment.step };
  }
  return undefined;
}

/** The last question before a step. */
export async function questionBefore(
  lab: Questioner,
  timeline: Timeline,
  from: number,
  pause: Pause,
): Promise<Posed | undefined> {
  for (let step = Math.min(from - 1, timeline.last); step >= 0; step -= 1) {
    await pause();
    const question = lab.questionAt?.(timeline.momentAt(step), timeline);
    if (question) return { question, step };
  }
  return undefined;
}
