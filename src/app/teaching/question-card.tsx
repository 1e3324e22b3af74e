import { Check, X } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { counted } from '../../../machines/kit/words.ts';
import { isRight } from '../../timeline/question.ts';
import type { Question } from '../../timeline/question.ts';
import { useKeys } from '../../ui/keys.ts';
import { tallyOf } from '../../workspace/asking.ts';
import { QUESTION_KEYS } from '../key-table.ts';
import { Phrase } from '../lessons/notes.tsx';
import { squareClicks } from '../studio/figure-actions.ts';
import { useWorkspace } from '../workspace.ts';
import { reveal } from './asking.ts';
import './teaching.css';

interface Props extends Pick<Question, 'prompt' | 'choices' | 'isMarkdown'> {
  readonly chosen: string | undefined;
  /** Given once the answer is out. */
  readonly solution: Pick<Question, 'answer' | 'alsoRight' | 'reason'> | undefined;
  readonly tally: readonly number[] | undefined;
  readonly onChoose: (choice: string) => void;
}

/** A question with its choices, which the keys 1 to 9 choose too, as does a click on a square that one names. */
export function QuestionCard({
  prompt,
  choices,
  isMarkdown,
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
  const said = (text: string): ReactNode => (isMarkdown ? <Phrase markdown={text} /> : text);
  const answerWithSquare = useEffectEvent((square: Square): boolean => {
    const choice = solution ? undefined : choices.find((one) => one.includes(squareName(square)));
    if (choice !== undefined) onChoose(choice);
    return choice !== undefined;
  });
  useEffect(() => {
    const listener = (square: Square): boolean => answerWithSquare(square);
    squareClicks.add(listener);
    return () => void squareClicks.delete(listener);
  }, []);
  return (
    <div className="question" role="group" aria-label="Question">
      <p className="prompt" aria-live="polite">
        {said(prompt)}
      </p>
      <div className="answers">
        {choices.map((choice, index) => {
          const mark =
            solution &&
            (isRight(solution, choice) ? 'right' : choice === chosen ? 'wrong' : undefined);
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
              <span>{said(choice)}</span>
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
            <strong>
              {isRight(solution, chosen) ? (
                'Right.'
              ) : (
                <>
                  {chosen !== undefined && 'Not so. '}The answer:{' '}
                  {said(
                    [solution.answer, ...(solution.alsoRight ?? [])]
                      .join(' or ')
                      .replace(/\.$/, ''),
                  )}
                  .
                </>
              )}
            </strong>{' '}
            {said(solution.reason)}
          </>
        )}
      </p>
    </div>
  );
}

/** The question that is being asked on this page, if there is one. */
export function AskedCard(): ReactNode {
  const asked = useWorkspace((workspace) => workspace.asked);
  const tally = useWorkspace(tallyOf);
  if (!asked) return null;
  const { question, chosen, revealed } = asked;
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
