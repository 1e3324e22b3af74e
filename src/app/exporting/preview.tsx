import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import { exportView } from '../../export/export-view.ts';
import { figuresOf } from '../../export/figures.ts';
import { themeNamed } from '../../export/request.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { Host, Subject } from '../../export/subject.ts';
import { svgOf } from '../../export/svg.ts';
import { pageHost } from '../../ui/export-host.ts';
import { Job } from '../../ui/job.ts';
import { messageOf } from '../../ui/message-of.ts';
import { workspace } from '../workspace.ts';
import { PICTURE_FORMATS } from './field-faults.ts';
import { svgAddress } from './saving.ts';

interface Shown {
  readonly images?: readonly { readonly source: string; readonly alt: string }[];
  readonly text?: string;
  readonly note: string;
  readonly isFault?: boolean;
}

export const PAGES_SHOWN = 4;
const TEXT_SHOWN = 5000;
const previewJob = new Job({});

async function previewOf(
  subject: Subject,
  request: ExportRequest,
  format: string,
  host: Host,
): Promise<Shown> {
  if (PICTURE_FORMATS.includes(format)) {
    const figures = await figuresOf(subject, request, format, host);
    const images = figures.slice(0, PAGES_SHOWN).map((figure) => ({
      source: svgAddress(svgOf(figure, themeNamed(request.theme))),
      alt: figure.title,
    }));
    const more = figures.length > PAGES_SHOWN ? `; the first ${PAGES_SHOWN} are shown` : '';
    return {
      images,
      note: `${counted(figures.length, format === 'gif' ? 'frame' : 'page')}${more}.`,
    };
  }
  const [{ content } = { content: '' }] = await exportView(
    subject,
    request,
    `preview.${format}`,
    host,
  );
  if (content instanceof Uint8Array)
    return { note: `A file of ${counted(content.length, 'byte')}.` };
  let text = typeof content === 'string' ? content : '';
  // A view streams only tables.
  if (typeof content !== 'string') for await (text of content as AsyncIterable<string>) break;
  return {
    text: text.slice(0, TEXT_SHOWN),
    note: text.length > TEXT_SHOWN ? 'The start of the file is shown.' : '',
  };
}

/** What will be saved, drawn by the code that will save it. */
export function Preview({
  subject,
  request,
  format,
  isHeld,
}: {
  subject: Subject;
  request: ExportRequest;
  format: string;
  /** Set while a field has a fault, which is shown there. The last good picture stays. */
  isHeld: boolean;
}): ReactNode {
  const [shown, setShown] = useState<Shown>({ note: 'Drawing…' });
  useEffect(() => {
    if (isHeld) return undefined;
    previewJob
      .run('Drawing', async (pause) => {
        const warnings: string[] = [];
        await pause();
        const made = await previewOf(
          subject,
          request,
          format,
          pageHost(pause, (warning) => warnings.push(warning), workspace().fonts),
        );
        await pause();
        setShown({ ...made, note: [made.note, ...warnings].join(' ') });
      })
      .catch((error: unknown) => setShown({ note: messageOf(error), isFault: true }));
    return previewJob.cancel;
  }, [subject, request, format, isHeld]);
  return (
    <div className="export-preview">
      <div role="group" aria-label="Preview" tabIndex={0}>
        {shown.images?.map(({ source, alt }, page) => (
          <img key={page} src={source} alt={alt} />
        ))}
        {shown.text && <pre>{shown.text}</pre>}
      </div>
      <p role="status" className={shown.isFault ? 'error' : 'hint'}>
        {shown.note}
      </p>
    </div>
  );
}
