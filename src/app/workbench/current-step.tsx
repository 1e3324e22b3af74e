import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Mismatch } from '../../spec/expect.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { attempt } from '../notices.tsx';
import { goToStep, useVerdict } from './results.ts';
import { StatusSign } from './status.tsx';

const MOST_SQUARES = 120;

/** The scenario's line that the cursor is at, with the way to the next, and why it failed. */
export function CurrentStep(): ReactNode {
  const at = useVerdict()?.at;
  if (!at) return null;
  const { result, index } = at;
  const { step, status = result.status, error = result.scenario.fault } = result.steps[index] ?? {};
  const move = (by: number) => (): void => attempt(() => goToStep(result, index + by));
  return (
    <section className="current-step" aria-label="Current line" tabIndex={0}>
      <div>
        <StatusSign status={status} />
        <p aria-live="polite">{step ? `${step.word} ${step.text}` : result.scenario.name}</p>
        <IconButton
          icon={ArrowUp}
          label="Previous line"
          disabled={index === 0}
          onClick={move(-1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Next line"
          disabled={index >= result.steps.length - 1}
          onClick={move(1)}
        />
      </div>
      {error instanceof Mismatch ? (
        <Comparison mismatch={error} />
      ) : (
        error !== undefined && <p className="error">{messageOf(error)}</p>
      )}
    </section>
  );
}

function Comparison({
  mismatch: { what, expected, actual, kind },
}: {
  mismatch: Mismatch;
}): ReactNode {
  const sides = [
    ['Expected', expected, actual],
    ['Actual', actual, expected],
  ] as const;
  return (
    <>
      <p className="error">{what} differs.</p>
      <div className="comparison">
        {sides.map(([title, own, other]) => (
          <figure key={title} aria-label={title}>
            <figcaption>{title}</figcaption>
            {kind === 'board' ? <Squares own={own} other={other} /> : <pre>{own}</pre>}
          </figure>
        ))}
      </div>
    </>
  );
}

function Squares({ own, other }: { own: string; other: string }): ReactNode {
  const [rows, others] = [own.split('\n'), other.split('\n')];
  return Array.from(
    { length: Math.min(MOST_SQUARES, Math.max(rows.length, others.length)) },
    (_, row) => {
      const [mine, theirs] = [Array.from(rows[row] ?? ''), Array.from(others[row] ?? '')];
      return (
        <div key={row} className="squares">
          {Array.from(
            { length: Math.min(MOST_SQUARES, Math.max(mine.length, theirs.length)) },
            (_unused, col) => {
              const sign = mine[col] ?? ' ';
              return sign === (theirs[col] ?? ' ') ? (
                <span key={col} data-sign={sign}>
                  {sign}
                </span>
              ) : (
                <mark key={col}>{sign}</mark>
              );
            },
          )}
        </div>
      );
    },
  );
}
