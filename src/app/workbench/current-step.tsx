import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Mismatch } from '../../spec/expect.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { attempt } from '../notices.tsx';
import { Comparison } from './comparison.tsx';
import { addPhrase } from './phrase-file.tsx';
import { goToStep, useVerdict } from './results.ts';
import { StatusSign } from './status.tsx';

/** The scenario's line that the cursor is at, with the way to the next, and why it failed. */
export function CurrentStep(): ReactNode {
  const { at, trial } = useVerdict() ?? {};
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
      {step && status === 'undefined' && trial?.program && (
        <button type="button" onClick={() => addPhrase(step.text)}>
          Add this phrase
        </button>
      )}
    </section>
  );
}
