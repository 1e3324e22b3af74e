import { digestOf } from '../timeline/digest.ts';
import { isRight } from '../timeline/question.ts';
import type { Question } from '../timeline/question.ts';
import { sessionIn } from './context.ts';
import type { Asked, Workspace } from './context.ts';
import { packedRun } from './run/shown.ts';
import { newId } from './storage/kinds.ts';
import type { Item } from './storage/kinds.ts';
import { keep } from './storage/shelves.ts';

/** A question is known by its run, its step and its words, so that a room keeps its votes. */
export function ask(workspace: Workspace, posed: Omit<Asked, 'id'> | undefined): Workspace {
  if (!posed) return { ...workspace, asked: undefined };
  const { prompt, choices } = posed.question;
  const run = packedRun(sessionIn(workspace).shown).slice(-8);
  const id = digestOf(JSON.stringify([run, posed.step, prompt, choices]));
  return { ...workspace, asked: { ...posed, id } };
}

/** A row of the scores. A choice that ties with the run's own counts as the answer. */
export function answerItem(
  about: Pick<Item<'answer'>, 'lab' | 'run' | 'mode' | 'step'>,
  question: Pick<Question, 'prompt' | 'answer' | 'alsoRight'>,
  chosen: string,
): Item<'answer'> {
  const answer = isRight(question, chosen) ? chosen : question.answer;
  return { at: new Date().toISOString(), ...about, prompt: question.prompt, chosen, answer };
}

/** Only a choice is scored. */
export function reveal(workspace: Workspace, chosen: string | undefined): Workspace {
  const { asked } = workspace;
  if (!asked || asked.revealed) return workspace;
  const revealed = { ...workspace, asked: { ...asked, revealed: true, chosen } };
  if (chosen === undefined) return revealed;
  const { question, mode, step } = asked;
  const { lab, run } = sessionIn(workspace).shown;
  const item = answerItem({ lab: lab.id, run: run.title, mode, step }, question, chosen);
  return keep(revealed, { kind: 'answer', id: newId(), item });
}

/** The room's votes for each choice of the open question, if it has any. */
export function tallyOf({ asked, votes }: Workspace): readonly number[] | undefined {
  return votes?.poll === asked?.id ? votes?.tally : undefined;
}

/** The step at which the views must hide what would answer a question, this page's or its presenter's. */
export function veiledStep({ asked, polled }: Workspace): number | undefined {
  if (polled?.veils && !polled.solution) return polled.about?.step;
  return asked?.question.veils && !asked.revealed ? asked.step : undefined;
}
