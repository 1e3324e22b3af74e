import { Check, X } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import { useKeys } from '../../ui/keys.ts';
import { QUESTION_KEYS } from '../key-table.ts';
import { squareClicks } from '../studio/figure-actions.ts';
import { useWorkspace } from '../workspace.ts';
import { answerWithSquare, reveal } from './asking.ts';
import './teaching.css';

interface Props {
  readonly prompt: string;
  readonly choices: readonly string[];
  readonly chosen: string | undefined;
  /** Given once the answer is out. */
  readonly solution: { readonly answer: string; readonly reason: string } | undefined;
  readonly tally: readonly number[] | undefined;
  readonly onChoose: (choice: string) => void;
}

/** A question with its choices, which the keys 1 to 9 choose too. */
export function QuestionCard({
  prompt,
  choices,
  chosen,
  solution,
  tally,
  onChoose,
}: Props): ReactNode {
  const choose = (choice: string): void => void (solution ?? onChoose(choice));
  // Where the choices are numbers, a second number beside each would mislead.
  const areNumbers = choices.some((choice) => /^-?\d+$/.test(choice));
  const answer = (digit: string): void => {
    const choice = areNumbers ? choices.find((one) => one === digit) : choices[Number(digit) - 1];
    if (choice !== undefined) choose(choice);
  };
  // Once the answer is out, the digits are the lab's again.
  useKeys(QUESTION_KEYS, solution ? {} : { answer }, true);
  const votes = tally?.reduce((sum, count) => sum + count, 0) ?? 0;
  const verdict =
    chosen === solution?.answer
      ? 'Right.'
      : `${chosen === undefined ? '' : 'Not so. '}The answer: ${solution?.answer.replace(/\.$/, '')}.`;
  return (
    <div className="question" role="group" aria-label="Question">
      <p className="prompt" aria-live="polite">
        {prompt}
      </p>
      <div className="answers">
        {choices.map((choice, index) => {
          const mark =
            solution &&
            (choice === solution.answer ? 'right' : choice === chosen ? 'wrong' : undefined);
          const share = `${(100 * (tally?.[index] ?? 0)) / (votes || 1)}%`;
          return (
            <button
              key={choice}
              type="button"
              className={mark}
              aria-pressed={!solution && choice === chosen}
              aria-disabled={!!solution}
              style={{ backgroundSize: `${share} 4px` }}
              onClick={() => choose(choice)}
            >
              {!areNumbers && index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
              <span>{choice}</span>
              {mark === 'right' && <Check role="img" aria-label="the answer" size="1.15em" />}
              {mark === 'wrong' && <X role="img" aria-label="wrong" size="1.15em" />}
              {tally && <small>{counted(tally[index] ?? 0, 'vote')}</small>}
            </button>
          );
        })}
      </div>
      <p role="status" aria-label="Verdict">
        {solution && (
          <>
            <strong>{verdict}</strong> {solution.reason}
          </>
        )}
      </p>
    </div>
  );
}

/** The question that is being asked on this page, if there is one. */
export function AskedCard(): ReactNode {
  const asked = useWorkspace((workspace) => workspace.asked);
  useEffect(() => {
    squareClicks.add(answerWithSquare);
    return () => void squareClicks.delete(answerWithSquare);
  }, []);
  if (!asked) return null;
  const { question, chosen, revealed, tally } = asked;
  return (
    <QuestionCard
      {...question}
      chosen={chosen}
      solution={revealed ? question : undefined}
      tally={tally}
      onChoose={reveal}
    />
  );
}
