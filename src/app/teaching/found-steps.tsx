import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import { stepsWhere } from '../../timeline/search.ts';
import { actions } from '../actions.ts';
import { attempt } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { useWorkspace } from '../workspace.ts';
import { finding, searchFor } from './finding.ts';
import './teaching.css';

const MOST_FOUND = 200;

/** The steps that the query wants. */
export function Found({ session: { shown }, moment }: SideProps): ReactNode {
  const query = useWorkspace((workspace) => workspace.query);
  const [from, setFrom] = useState({ query, step: 1 });
  const [found, setFound] = useState<{ title: string; steps: [step: number, label: string][] }>();
  const first = from.query === query ? from.step : 1;
  useEffect(() => {
    if (!query) return;
    const search = searchFor(query, shown);
    search.test(shown.timeline.momentAt(Math.min(first - 1, shown.timeline.last)));
    attempt(() =>
      finding.run('Searching', async (pause) => {
        const steps: [number, string][] = [];
        for await (const one of stepsWhere(shown.timeline, first, search.test, pause)) {
          if (steps.push([one.step, search.label(one)]) === MOST_FOUND) break;
        }
        setFound({ title: search.title, steps });
      }),
    );
    return finding.cancel;
  }, [query, shown, first]);
  if (!found)
    return (
      <p className="hint">
        Or click a square, or a variable in the Stack panel, to list the steps that changed it.
      </p>
    );
  const isCut = found.steps.length === MOST_FOUND;
  return (
    <>
      <h2 aria-live="polite">
        {isCut && first === 1 && 'The first '}
        {first > 1 && 'Another '}
        {counted(found.steps.length, 'step')} {found.title}
      </h2>
      <ol className="choices" aria-label="Steps found">
        {found.steps.map(([step, label]) => (
          <li key={step}>
            <button
              type="button"
              aria-current={step === moment.step}
              onClick={() => actions.seek(step)}
            >
              <b>{withCommas(step)}</b> {label}
            </button>
          </li>
        ))}
      </ol>
      {isCut && (
        <button
          type="button"
          onClick={() => setFrom({ query, step: (found.steps.at(-1)?.[0] ?? 0) + 1 })}
        >
          Later steps
        </button>
      )}
    </>
  );
}
