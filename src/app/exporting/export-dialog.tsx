import { useEffect, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { exportView, offersOf } from '../../export/export-view.ts';
import { figuresOf } from '../../export/figures.ts';
import type { ExportRequest } from '../../export/request.ts';
import { mainViewOf } from '../../export/subject.ts';
import type { Host } from '../../export/subject.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { pageHost } from '../../ui/export-host.ts';
import { JobProgress } from '../../ui/job-progress.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { cursorOf } from '../../workspace/context.ts';
import { arrange, currentSession, workspace } from '../workspace.ts';
import { AddFont } from './add-font.tsx';
import { copy } from './copying.ts';
import { fieldFault, inForce, PICTURE_FORMATS, typedFields } from './field-faults.ts';
import { Fields } from './fields.tsx';
import { addPin } from './pins.ts';
import { Preview } from './preview.tsx';
import { exportJob, saveFiles } from './saving.ts';
import './exporting.css';

const choice = (
  label: string,
  choices: Record<string, string>,
): Parameters<typeof OptionField>[0]['option'] => ({
  label,
  choices,
  value: '',
  help: label,
  default: '',
});

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [subject] = useState(
    () => (currentSession().shown.timeline.finish(), currentSession().shown),
  );
  const offers = offersOf(subject);
  const [typed, setTyped] = useState<ExportRequest>(() => ({
    view: offers.find(({ id }) => id === workspace().layout.tab)?.id ?? mainViewOf(subject),
    step: cursorOf(currentSession()) > 0 ? String(cursorOf(currentSession())) : undefined,
  }));
  const { formats = [] } = offers.find(({ id }) => id === typed.view) ?? {};
  const [wanted, setFormat] = useState('svg');
  const format = formats.includes(wanted) ? wanted : (formats[0] ?? '');
  const request = useMemo(() => inForce(typed, format), [typed, format]);
  const [said, setSaid] = useState('');
  const change = (changes: Partial<ExportRequest>): void => (
    setSaid(''),
    setTyped({ ...typed, ...changes })
  );
  useEffect(() => exportJob.cancel, []);

  const stem = `${stemOf(subject.run.title)}-${request.view}`;
  const attempt = (doing: string, done: string, work: (host: Host) => Promise<void>): void => {
    const warnings = new Set<string>();
    exportJob
      .run(doing, async (pause) => {
        await work(pageHost(pause, (warning) => warnings.add(warning), workspace().fonts));
        setSaid([done, ...warnings].join(' '));
      })
      .catch((error: unknown) => setSaid(messageOf(error)));
  };
  const save = async (host: Host): Promise<void> =>
    saveFiles(await exportView(subject, request, `${stem}.${format}`, host), stem);
  const pin = async (host: Host): Promise<void> => {
    // What cannot be drawn is refused here, and not when the report is due.
    await figuresOf(subject, request, 'svg', host);
    addPin(request);
    arrange({ side: 'report' });
    onClose();
  };
  const isPicture = PICTURE_FORMATS.includes(format);
  const hasFault = typedFields(request, format).some((name) =>
    fieldFault(name, request, subject.timeline),
  );
  return (
    <Dialog title="Export" onClose={onClose}>
      <div className="export">
        <div className="export-fields">
          <OptionField
            option={choice('View', Object.fromEntries(offers.map(({ id, title }) => [id, title])))}
            value={request.view}
            onChange={(view) => change({ view, slides: false })}
          />
          <OptionField
            option={choice('Format', Object.fromEntries(formats.map((one) => [one, `.${one}`])))}
            value={format}
            onChange={(one) => (setFormat(one), change({ slides: false, filmstrip: undefined }))}
          />
          <Fields subject={subject} request={request} format={format} onChange={change} />
        </div>
        <Preview subject={subject} request={request} format={format} isHeld={hasFault} />
      </div>
      <JobProgress job={exportJob} />
      <footer>
        <p className="spacer" role="status" aria-label="Export result">
          {said}
        </p>
        {said.includes('fonts lack') && <AddFont />}
        {isPicture && format !== 'gif' && !request.slides && (
          <button type="button" disabled={hasFault} onClick={() => attempt('Pinning', '', pin)}>
            Pin to report
          </button>
        )}
        {format !== 'glb' && (
          <button
            type="button"
            disabled={hasFault}
            onClick={() =>
              attempt('Exporting', 'Copied.', (host) => copy(subject, request, format, host))
            }
          >
            Copy
          </button>
        )}
        <button
          type="button"
          className="primary"
          disabled={hasFault}
          onClick={() => attempt('Exporting', 'Saved.', save)}
        >
          Save
        </button>
      </footer>
    </Dialog>
  );
}
