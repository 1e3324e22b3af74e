import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { attempt } from '../notices.tsx';
import { firstWrong, goToStep, useVerdict } from './results.ts';
import { StatusSign } from './status.tsx';

/** Every scenario that ran. The one at the cursor shows its steps. */
export function ResultList(): ReactNode {
  const { results = [], at } = useVerdict() ?? {};
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest' }), [at]);
  if (results.length === 0)
    return <p className="placeholder">Run some scenarios to see their results.</p>;
  return (
    <ol className="choices" aria-label="Results">
      {results.map((result, number) => (
        <li key={number}>
          <button
            type="button"
            aria-expanded={at?.result === result}
            onClick={() => attempt(() => goToStep(result, firstWrong(result)))}
          >
            <StatusSign status={result.status} />
            <b>{result.scenario.name}</b>
          </button>
          {at?.result === result && (
            <ol>
              {result.steps.map(({ step, status }, index) => (
                <li key={index}>
                  <button
                    type="button"
                    ref={index === at.index ? current : undefined}
                    aria-current={index === at.index}
                    onClick={() => attempt(() => goToStep(result, index))}
                  >
                    <StatusSign status={status} />
                    <span>
                      {step.word} {step.text}
                    </span>
                  </button>
                </li>
              ))}
            </ol>
          )}
        </li>
      ))}
    </ol>
  );
}
