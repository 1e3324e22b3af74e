import { ArrowDown, ArrowUp, Pin, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { buildReport } from '../../export/report/build-report.ts';
import { REPORT_FORMATS } from '../../export/report/model.ts';
import { writeReport } from '../../export/report/write-report.ts';
import { viewsOf } from '../../labs/lab.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { pageHost } from '../../ui/export-host.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { pendingTrial, standingVerdict } from '../../workspace/verdict.ts';
import { attempt } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { standingResults } from '../workbench/results.ts';
import {
  keep,
  send,
  useLayout,
  useSetting,
  useShelf,
  useWorkspace,
  workspace,
} from '../workspace.ts';
import { AddFont } from './add-font.tsx';
import './exporting.css';
import { addPin, movePin, openPins, orderedPins, showPin } from './pins.ts';
import { exportJob, saveFiles } from './saving.ts';

/** Pin views, caption and order them, and save them as a report. */
export function Side({ session: { shown }, moment }: SideProps): ReactNode {
  const all = orderedPins(useShelf('pin'));
  const { tab, folded } = useLayout();
  const hasTests = useWorkspace((now) => !!(standingVerdict(now) ?? pendingTrial(now)));
  const [title, setTitle] = useSetting('reportTitle');
  const [isGrey, setGrey] = useSetting('reportInGrey');
  const [withTests, setWithTests] = useSetting('reportHasTests');
  const [warnings, setWarnings] = useState('');
  const save = (format: string): Promise<void> =>
    exportJob.run('Writing', async (pause) => {
      const said = new Set<string>();
      const host = pageHost(pause, (warning) => said.add(warning), workspace().fonts);
      const tested = withTests ? await standingResults() : [];
      const parts = {
        title,
        theme: isGrey ? 'print' : undefined,
        pins: await openPins(),
        runs: all.length + tested.length === 0 ? [shown] : [],
        results: tested,
      };
      await saveFiles(
        await writeReport(await buildReport(parts, host), `${stemOf(title)}.${format}`, host),
        stemOf(title),
      );
      setWarnings([...said].join(' '));
    });
  return (
    <>
      <div className="bar">
        {viewsOf(shown.lab)
          .filter(({ id }) => id === 'board' || id === tab)
          .map(({ id, title: name }) => (
            <IconButton
              key={id}
              icon={Pin}
              label={`Pin ${name.toLowerCase()}`}
              text="always"
              onClick={() =>
                addPin({ view: id, step: String(moment.step), fold: folded }, moment.caption)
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
          <li key={id} className="card">
            <div className="row tight">
              <button
                type="button"
                className="quiet spacer"
                title={pin.run.title}
                onClick={() => attempt(() => showPin(pin))}
              >
                {index + 1}. {pin.request.view}, {pin.request.range ?? pin.request.step ?? 'end'}
              </button>
              <IconButton
                icon={ArrowUp}
                label="Move up"
                disabled={index === 0}
                onClick={() => movePin(index, -1)}
              />
              <IconButton
                icon={ArrowDown}
                label="Move down"
                disabled={index === all.length - 1}
                onClick={() => movePin(index, 1)}
              />
              <IconButton
                icon={Trash2}
                label="Remove pin"
                onClick={() =>
                  send({
                    type: 'DISCARD',
                    change: { kind: 'pin', id, item: undefined },
                    said: `Pin ${index + 1} is removed.`,
                  })
                }
              />
            </div>
            <textarea
              aria-label={`Caption of pin ${index + 1}`}
              rows={2}
              value={pin.caption}
              onChange={(event) =>
                keep({ kind: 'pin', id, item: { ...pin, caption: event.target.value } })
              }
            />
          </li>
        ))}
      </ol>
      <div className="padded foot">
        <input
          aria-label="Report title"
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <label className="check">
          <input
            type="checkbox"
            checked={isGrey}
            onChange={(event) => setGrey(event.target.checked)}
          />{' '}
          Print theme
        </label>
        {hasTests && (
          <label className="check">
            <input
              type="checkbox"
              checked={withTests}
              onChange={(event) => setWithTests(event.target.checked)}
            />{' '}
            The test results
          </label>
        )}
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
        {warnings && (
          <p role="status">
            {warnings} {warnings.includes('fonts lack') && <AddFont />}
          </p>
        )}
      </div>
    </>
  );
}
