import { Pin } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { viewsOf } from '../../diagrams/view.ts';
import { buildReport } from '../../export/report/build-report.ts';
import { REPORT_FORMATS } from '../../export/report/model.ts';
import type { Report } from '../../export/report/model.ts';
import { writeReport } from '../../export/report/write-report.ts';
import type { Host } from '../../export/subject.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { pageHost } from '../../ui/export-host.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { pendingTrial, standingVerdict } from '../../workspace/verdict.ts';
import { attempt, notify } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { standingResults } from '../workbench/results.ts';
import { useLayout, useSetting, useShelf, useWorkspace, workspace } from '../workspace.ts';
import { PinCard } from './pin-card.tsx';
import { addPin, openPins, orderedPins } from './pins.ts';
import { ReportPreview } from './report-preview.tsx';
import { exportJob, saveFiles } from './saving.ts';
import './exporting.css';

/** Pin views, caption and order them, and save them as a report. */
export function Side({ session: { shown }, moment }: SideProps): ReactNode {
  const shelf = useShelf('pin');
  const all = orderedPins(shelf);
  const { tab, folded } = useLayout();
  const verdict = useWorkspace((now) => standingVerdict(now)?.results ?? pendingTrial(now));
  const [title, setTitle] = useSetting('reportTitle');
  const [author, setAuthor] = useSetting('reportAuthor');
  const [isGrey, setGrey] = useSetting('reportInGrey');
  const [withTests, setWithTests] = useSetting('reportHasTests');
  // The open run matters only to a report without pins.
  const unpinned = all.length === 0 ? shown : undefined;
  const build = useCallback(
    async (host: Host): Promise<Report> => {
      const results = withTests && verdict ? await standingResults() : [];
      const pins = await openPins(orderedPins(shelf));
      const runs = unpinned && results.length === 0 ? [unpinned] : [];
      const theme = isGrey ? 'print' : undefined;
      return buildReport({ title, author, theme, pins, runs, results }, host);
    },
    [title, author, isGrey, withTests, verdict, shelf, unpinned],
  );
  const save = (format: string): Promise<void> =>
    exportJob.run('Writing', async (pause) => {
      const host = pageHost(pause, notify, workspace().fonts);
      const stem = stemOf(title);
      await saveFiles(await writeReport(await build(host), `${stem}.${format}`, host), stem);
    });
  return (
    <>
      <div className="bar">
        {viewsOf(shown.parts)
          .filter(({ id }) => id === 'board' || id === tab)
          .map(({ id, title: name }) => (
            <IconButton
              key={id}
              icon={Pin}
              label={`Pin ${name.toLowerCase()}`}
              text="always"
              onClick={() =>
                attempt(() => addPin({ view: id, step: String(moment.step), fold: folded }))
              }
            />
          ))}
      </div>
      <ol className="padded plain spacer" aria-label="Pins">
        {all.length === 0 && (
          <li className="hint">
            Go to a step and pin a view of it. With no pins, the report has the usual figures of
            this run.
          </li>
        )}
        {all.map(([id, pin], index) => (
          <PinCard key={id} id={id} pin={pin} index={index} isLast={index === all.length - 1} />
        ))}
      </ol>
      <div className="padded foot">
        <input
          aria-label="Report title"
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <input
          aria-label="Author"
          placeholder="Your name"
          autoComplete="name"
          value={author}
          onChange={(event) => setAuthor(event.target.value)}
        />
        <label className="check">
          <input
            type="checkbox"
            checked={isGrey}
            onChange={(event) => setGrey(event.target.checked)}
          />{' '}
          Print theme
        </label>
        {verdict && (
          <label className="check">
            <input
              type="checkbox"
              checked={withTests}
              onChange={(event) => setWithTests(event.target.checked)}
            />{' '}
            The test results
          </label>
        )}
        <ReportPreview build={build} />
        <div className="row tight">
          {REPORT_FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              className="primary spacer"
              aria-label={`Save as .${format}`}
              onClick={() => attempt(() => save(format))}
            >
              .{format}
            </button>
          ))}
        </div>
        <JobProgress job={exportJob} />
      </div>
    </>
  );
}
