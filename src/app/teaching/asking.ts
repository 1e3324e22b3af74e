import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { tableText } from '../../export/table.ts';
import type { Question } from '../../timeline/question.ts';
import type { Asked } from '../../workspace/context.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import { send, workspace } from '../workspace.ts';

export function ask(
  question: Question,
  mode: Asked['mode'],
  onReveal: Asked['onReveal'],
  step: number,
): void {
  send({ type: 'ASK', asked: { id: newId(), question, mode, step, revealed: false, onReveal } });
}

export function dropQuestion(): void {
  send({ type: 'ASK', asked: undefined });
}

export function reveal(chosen?: string): void {
  const { asked } = workspace();
  if (!asked || asked.revealed) return;
  send({ type: 'REVEAL', chosen });
  asked.onReveal(chosen === asked.question.answer);
}

/** Takes a click on the board as the answer, if one of the choices names that square. */
export function answerWithSquare(square: Square): boolean {
  const { asked } = workspace();
  const choice =
    asked?.revealed === false
      ? asked.question.choices.find((one) => one.includes(squareName(square)))
      : undefined;
  if (choice !== undefined) reveal(choice);
  return choice !== undefined;
}

export function scoresCsv(): string {
  const rows = [...workspace().shelves.answer.values()].map(
    ({ at, lab, run, mode, step, prompt, chosen, answer }) => [
      at,
      lab,
      run,
      mode,
      step,
      prompt,
      chosen,
      answer,
      Number(chosen === answer),
    ],
  );
  return [
    ...tableText(
      'csv',
      ['time', 'lab', 'run', 'mode', 'step', 'question', 'chosen', 'answer', 'score'],
      rows,
    ),
  ].join('');
}
