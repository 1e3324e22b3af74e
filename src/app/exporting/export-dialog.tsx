import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { exportView, offersOf } from '../../export/export-view.ts';
import { figuresOf } from '../../export/figures.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { OutputFile } from '../../export/subject.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { pageHost } from '../../ui/export-host.ts';
import { JobProgress } from '../../ui/job-progress.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { cursorOf } from '../../workspace/context.ts';
import { arrange, currentSession, workspace } from '../workspace.ts';
import { AddFont } from './add-font.tsx';
import './exporting.css';
import { Fields } from './fields.tsx';
import { addPin } from './pins.ts';
import { Preview } from './preview.tsx';
import { blobOf, exportJob, saveFiles } from './saving.ts';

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

async function copy([file]: readonly OutputFile[]): Promise<void> {
  if (!file || !window.isSecureContext)
    throw new Error('the browser allows no copying on this address; save the file instead');
  const type = file.name.endsWith('.png') ? 'image/png' : 'text/plain';
  await navigator.clipboard.write([new ClipboardItem({ [type]: await blobOf(file, type) })]);
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [subject] = useState(
    () => (currentSession().shown.timeline.finish(), currentSession().shown),
  );
  const offers = offersOf(subject);
  const [request, setRequest] = useState<ExportRequest>(() => ({
    view: offers.find(({ id }) => id === workspace().layout.tab)?.id ?? 'board',
    step: cursorOf(currentSession()) > 0 ? String(cursorOf(currentSession())) : undefined,
  }));
  const { formats = [] } = offers.find(({ id }) => id === request.view) ?? {};
  const [wanted, setFormat] = useState('svg');
  const format = formats.includes(wanted) ? wanted : (formats[0] ?? '');
  const [said, setSaid] = useState('');
  const change = (changes: Partial<ExportRequest>): void => (
    setSaid(''),
    setRequest({ ...request, ...changes })
  );
  useEffect(() => exportJob.cancel, []);

  const stem = `${stemOf(subject.run.title)}-${request.view}`;
  const make = (
    extension: string,
    use: (files: OutputFile[]) => Promise<void>,
    done: string,
  ): void => {
    const warnings = new Set<string>();
    exportJob
      .run('Exporting', async (pause) => {
        await use(
          await exportView(
            subject,
            request,
            `${stem}.${extension}`,
            pageHost(pause, (warning) => warnings.add(warning), workspace().fonts),
          ),
        );
        setSaid([done, ...warnings].join(' '));
      })
      .catch((error: unknown) => setSaid(messageOf(error)));
  };
  const pin = (): void =>
    void exportJob
      .run('Pinning', async (pause) => {
        // What cannot be drawn is refused here, and not when the report is due.
        await figuresOf(
          subject,
          request,
          'svg',
          pageHost(pause, () => undefined),
        );
        addPin(request);
        arrange({ side: 'report' });
        onClose();
      })
      .catch((error: unknown) => setSaid(messageOf(error)));
  const isPicture = ['svg', 'png', 'pdf', 'gif'].includes(format);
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
        <Preview subject={subject} request={request} format={format} />
      </div>
      <JobProgress job={exportJob} />
      <footer>
        <p className="spacer" role="status" aria-label="Export result">
          {said}
        </p>
        {said.includes('fonts lack') && <AddFont />}
        {isPicture && format !== 'gif' && !request.slides && (
          <button type="button" onClick={pin}>
            Pin to report
          </button>
        )}
        {format !== 'glb' && (
          <button type="button" onClick={() => make(isPicture ? 'png' : format, copy, 'Copied.')}>
            Copy
          </button>
        )}
        <button
          type="button"
          className="primary"
          onClick={() => make(format, (files) => saveFiles(files, stem), 'Saved.')}
        >
          Save
        </button>
      </footer>
    </Dialog>
  );
}
