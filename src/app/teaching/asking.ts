import { tableText } from '../../export/table.ts';
import { isRight } from '../../timeline/question.ts';
import type { Question } from '../../timeline/question.ts';
import type { Asked } from '../../workspace/context.ts';
import { send, workspace } from '../workspace.ts';

export function ask(
  question: Question,
  mode: Asked['mode'],
  onReveal: Asked['onReveal'],
  step: number,
): void {
  send({ type: 'ASK', asked: { question, mode, step, revealed: false, onReveal } });
}

export function dropQuestion(): void {
  send({ type: 'ASK', asked: undefined });
}

export function reveal(chosen?: string): void {
  const { asked } = workspace();
  if (!asked || asked.revealed) return;
  send({ type: 'REVEAL', chosen });
  asked.onReveal(isRight(asked.question, chosen));
}

export function scoresCsv(): string {
  const answers = [...workspace().shelves.answer.values()];
  const rows = answers
    .sort((one, other) => one.at.localeCompare(other.at))
    .map(({ at, lab, run, mode, step, prompt, chosen, answer }) => [
      at,
      lab,
      run,
      mode,
      step,
      prompt,
      chosen,
      answer,
      Number(chosen === answer),
    ]);
  return [
    ...tableText(
      'csv',
      ['time', 'lab', 'run', 'mode', 'step', 'question', 'chosen', 'answer', 'score'],
      rows,
    ),
  ].join('');
}
