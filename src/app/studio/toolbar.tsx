import { Columns2, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { usualAgainst, withOptions } from '../../labs/compare.ts';
import type { Options } from '../../timeline/run.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { actions, restoreFuture } from '../actions.ts';
import { PanelToggles } from '../inspector/inspector.tsx';
import { attempt } from '../notices.tsx';
import { showText } from '../opening.ts';
import { compare, currentSession, cursorOf } from '../session.ts';
import type { Session } from '../session.ts';
import { RunFields } from './run-fields.tsx';

/** What the run is made of, and which panels are open. */
export function Toolbar({ session: { shown, partner } }: { session: Session }): ReactNode {
  const { lab, run, timeline, source, futures } = shown;
  const example = lab.examples.find((one) => one === source);
  const future = futures.at(-1);
  const choose = (id: string): void => {
    const chosen = lab.examples.find((one) => one.id === id);
    if (chosen) attempt(() => showText(lab, chosen, { ...run.options, ...chosen.options }));
  };
  const setOption = (change: Options): void => {
    const keepsSteps = lab.options.some((option) => option.keepsSteps && option.name in change);
    const events = keepsSteps || 'bug' in change ? timeline.events : [];
    const step = keepsSteps ? cursorOf(currentSession()) : 0;
    actions.change({ ...withOptions(run, change), events }, step);
  };
  return (
    <div className="toolbar">
      <select
        aria-label="Example"
        value={example?.id ?? ''}
        onChange={(event) => choose(event.target.value)}
      >
        {!example && <option value="">{run.title}</option>}
        {lab.examples.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <RunFields
        lab={lab}
        run={run}
        onOption={setOption}
        onSeed={(seed) => actions.change({ seed })}
      />
      {lab.student && (
        <button type="button" onClick={() => actions.change({})}>
          Leave {lab.student.name}
        </button>
      )}
      {future && (
        <IconButton
          icon={History}
          label="Old future"
          text="always"
          onClick={() => restoreFuture(future)}
        />
      )}
      <div className="toggles viewing">
        <IconButton
          icon={Columns2}
          label="Compare"
          text="always"
          aria-pressed={!!partner}
          onClick={() => attempt(() => compare(partner ? undefined : usualAgainst(lab, run)))}
        />
        {!partner && <PanelToggles />}
      </div>
    </div>
  );
}
