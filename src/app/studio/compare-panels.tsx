import { Split } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import { firstDifference } from '../../labs/compare.ts';
import { viewsOf } from '../../labs/lab.ts';
import type { OpenRun } from '../../labs/open-run.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import { captionOf } from '../../timeline/repetition.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { Job } from '../../ui/job.ts';
import { useStore } from '../../ui/store.ts';
import { ViewPanel } from '../../ui/view-panel.tsx';
import { actions } from '../actions.ts';
import { layoutStore } from '../layout.ts';
import { attempt, notify } from '../notices.tsx';
import { compare } from '../session.ts';
import { themeStore } from '../theme.ts';
import { perform } from './figure-actions.ts';
import { RunFields } from './run-fields.tsx';
import './compare.css';

const comparing = new Job({});

/** What sets a run apart from another, in the words of its options. */
function differences({ lab, run }: OpenRun, other: OpenRun): string {
  if (lab.student || other.lab.student) return lab.student?.name ?? 'The lab’s own';
  const parts = optionsOf(lab).flatMap(({ name, label, choices }) => {
    const value = run.options[name];
    if (value === other.run.options[name]) return [];
    return value === undefined
      ? [`No ${label.toLowerCase()}`]
      : [`${label}: ${choices?.[value] ?? value}`];
  });
  return (
    [...parts, ...(run.seed === other.run.seed ? [] : [`Seed ${run.seed}`])].join(', ') ||
    'The same run'
  );
}

function Pane({
  opened,
  other,
  cursor,
  viewId,
}: {
  opened: OpenRun;
  other: OpenRun;
  cursor: number;
  viewId: string;
}): ReactNode {
  const { lab, timeline } = opened;
  const { theme } = useStore(themeStore);
  const moment = timeline.momentAt(Math.min(cursor, timeline.last));
  const view = viewsOf(lab).find(({ id }) => id === viewId) ?? lab.board;
  const name = differences(opened, other);
  const length = timeline.recording
    ? ''
    : timeline.status === 'limit'
      ? 'does not end'
      : counted(timeline.last, 'step');
  return (
    <section className="panel compared" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <span className="spacer" />
        <span className="muted">{length}</span>
      </header>
      <Boundary retryOn={moment.step}>
        <ViewPanel
          view={view}
          timeline={timeline}
          moment={moment}
          theme={theme}
          onAction={perform}
        />
      </Boundary>
      <p role="status">{captionOf(timeline, moment)}</p>
    </section>
  );
}

/** Two runs side by side, at one cursor. */
export function ComparePanels({
  shown,
  partner,
  cursor,
}: {
  shown: OpenRun;
  partner: OpenRun;
  cursor: number;
}): ReactNode {
  const { against = { options: {} } } = useStore(layoutStore);
  const [viewId, setViewId] = useState('board');
  const jump = (): Promise<void> =>
    comparing.run('Comparing', async (pause) => {
      const step = await firstDifference(shown, partner, pause);
      if (step === undefined) notify('The two runs are the same at every step.');
      else actions.seek(step);
    });
  return (
    <div className="comparison">
      <div className="row">
        <IconButton
          icon={Split}
          label="First difference"
          text="always"
          onClick={() => attempt(jump)}
        />
        <select
          aria-label="View to compare"
          value={viewId}
          onChange={(event) => setViewId(event.target.value)}
        >
          {viewsOf(shown.lab).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <JobProgress job={comparing} />
        <span className="spacer" />
        <div className="row second-run" role="group" aria-label="The second run">
          <strong>Against</strong>
          <RunFields
            lab={partner.lab}
            run={partner.run}
            onOption={(change) =>
              attempt(() => compare({ ...against, options: { ...against.options, ...change } }))
            }
            onSeed={(seed) => compare({ ...against, seed })}
          />
        </div>
      </div>
      <div className="pair">
        <Pane opened={shown} other={partner} cursor={cursor} viewId={viewId} />
        <Pane opened={partner} other={shown} cursor={cursor} viewId={viewId} />
      </div>
    </div>
  );
}
