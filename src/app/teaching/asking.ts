import * as z from 'zod/mini';
import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { tableText } from '../../export/table.ts';
import type { Question } from '../../timeline/question.ts';
import { Store } from '../../ui/store.ts';
import { currentSession, cursorOf } from '../session.ts';
import { newId, Shelf } from '../shelf.ts';

/** A question on the page. */
export interface Asked {
  readonly id: string;
  readonly question: Question;
  /** How it came to be asked, for the scores. */
  readonly mode: 'predict' | 'trace' | 'lesson';
  readonly step: number;
  readonly revealed: boolean;
  readonly chosen?: string;
  /** Shows the answer in the run. */
  readonly onReveal: (wasRight: boolean) => void;
}

/** `tally` has the room's votes for each choice, while there is a room. */
export const askingStore = new Store<{ asked?: Asked; tally?: readonly number[] }>({});

const text = z.string();
export const answers = new Shelf(
  'answer',
  z.object({
    at: text,
    lab: text,
    run: text,
    mode: text,
    step: z.number(),
    prompt: text,
    chosen: text,
    answer: text,
  }),
);

export function ask(
  question: Question,
  mode: Asked['mode'],
  onReveal: Asked['onReveal'],
  step = cursorOf(currentSession()),
): void {
  askingStore.set({
    asked: { id: newId(), question, mode, step, revealed: false, onReveal },
    tally: undefined,
  });
}

export function dropQuestion(): void {
  if (askingStore.state.asked) askingStore.set({ asked: undefined, tally: undefined });
}

/** Only a choice is scored. */
export function reveal(chosen?: string): void {
  const { asked } = askingStore.state;
  if (!asked || asked.revealed) return;
  const {
    question: { prompt, answer },
    mode,
    step,
  } = asked;
  const { lab, run } = currentSession().shown;
  if (chosen !== undefined)
    answers.put(newId(), {
      at: new Date().toISOString(),
      lab: lab.id,
      run: run.title,
      mode,
      step,
      prompt,
      chosen,
      answer,
    });
  askingStore.set({ asked: { ...asked, revealed: true, chosen } });
  asked.onReveal(chosen === answer);
}

/** Takes a click on the board as the answer, if one of the choices names that square. */
export function answerWithSquare(square: Square): boolean {
  const { asked } = askingStore.state;
  const choice =
    asked?.revealed === false
      ? asked.question.choices.find((one) => one.includes(squareName(square)))
      : undefined;
  if (choice !== undefined) reveal(choice);
  return choice !== undefined;
}

export function scoresCsv(): string {
  const rows = [...answers.state.items.values()].map(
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
