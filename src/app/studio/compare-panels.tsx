import { Split, X } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import { viewsOf } from '../../diagrams/view.ts';
import type { View } from '../../diagrams/view.ts';
import { firstDifference } from '../../labs/runs/first-difference.ts';
import type { Against } from '../../labs/runs/link.ts';
import { recordedOf } from '../../labs/runs/open-run.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import { captionOf } from '../../timeline/repetition.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Job } from '../../ui/job.ts';
import { JobProgress } from '../../ui/job-progress.tsx';
import { ViewPanel } from '../../ui/view-panel.tsx';
import { actions } from '../actions.ts';
import { attempt, notify } from '../notices.tsx';
import { PartnerMenu } from '../program/partner-menu.tsx';
import { useTheme } from '../theme.ts';
import { arrange, send, useLayout } from '../workspace.ts';
import { perform } from './figure-actions.ts';
import { RunFields } from './run-fields.tsx';
import './compare.css';

const comparing = new Job({});
const compare = (against: Against | undefined): void => send({ type: 'COMPARE', against });

/** What sets a run apart from another, in the words of its options. */
function differences({ lab, run, timeline }: OpenRun, other: OpenRun): string {
  if (lab.stage)
    return run.title === other.run.title
      ? `${run.title}: ${recordedOf({ timeline })?.name}`
      : run.title;
  const { recorded } = timeline.program;
  if (recorded ?? recordedOf(other)) return recorded?.name ?? 'The lab’s own';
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
  const { parts, timeline } = opened;
  const theme = useTheme();
  const moment = timeline.momentAt(Math.min(cursor, timeline.last));
  const view = useMemo(() => {
    const views = viewsOf(parts);
    return (views.find(({ id }) => id === viewId) ?? views[0]) as View;
  }, [parts, viewId]);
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
          onAction={(action, alternate) => perform(action, alternate, timeline)}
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
  const { against = { options: {} }, compared: viewId = 'board' } = useLayout();
  const jump = (): Promise<void> =>
    comparing.run('Comparing', async (pause) => {
      const step = await firstDifference(shown, partner, pause);
      if (step === undefined) notify('The two runs do the same.');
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
          onChange={(event) => arrange({ compared: event.target.value })}
        >
          {viewsOf(shown.parts).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <JobProgress job={comparing} />
        <span className="spacer" />
        <div className="row second-run" role="group" aria-label="The second run">
          <strong>Against</strong>
          {shown.lab.stage ? (
            <PartnerMenu options={against.options} />
          ) : (
            <RunFields
              lab={partner.lab}
              run={partner.run}
              onOption={(change) =>
                compare({ ...against, options: { ...against.options, ...change } })
              }
              onSeed={(seed) => compare({ ...against, seed })}
            />
          )}
          <IconButton icon={X} label="Stop comparing" onClick={() => compare(undefined)} />
        </div>
      </div>
      <div className="pair" data-wide={!!shown.lab.stage}>
        <Pane opened={shown} other={partner} cursor={cursor} viewId={viewId} />
        <Pane opened={partner} other={shown} cursor={cursor} viewId={viewId} />
      </div>
    </div>
  );
}
