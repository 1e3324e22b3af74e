import { useEffect, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import type { Report } from '../../export/report/model.ts';
import type { Host } from '../../export/subject.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { pageHost } from '../../ui/export-host.ts';
import { Job } from '../../ui/job.ts';
import { messageOf } from '../../ui/message-of.ts';
import { useWorkspace } from '../workspace.ts';
import { AddFont } from './add-font.tsx';
import { svgAddress } from './saving.ts';

type Draw = () => string;
interface Shown {
  /** What it was made from, by which a preview that is out of date is known. */
  readonly of?: unknown;
  readonly pages: readonly Draw[];
  readonly said: string;
}

/** Typing and stepping come first: the report is set only once they rest this long. */
const REST_MILLISECONDS = 400;
const THUMBNAILS = 3;
const previewJob = new Job({});

/** The report's pages as its PDF will have them, and how many they are. */
export function ReportPreview({ build }: { build: (host: Host) => Promise<Report> }): ReactNode {
  const fonts = useWorkspace((now) => now.fonts);
  const [{ of, pages, said }, setShown] = useState<Shown>({ pages: [], said: '' });
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const show = async (pause: Host['pause']): Promise<void> => {
      const warnings = new Set<string>();
      const host = pageHost(pause, (warning) => warnings.add(warning), fonts);
      const { previewPages } = await import('../../export/report/preview.ts');
      const made = await previewPages(await build(host), host);
      await pause();
      setShown({ of: build, pages: made, said: [...warnings].join(' ') });
    };
    const timer = setTimeout(() => {
      previewJob
        .run('Setting', show)
        .catch((error: unknown) => setShown({ of: build, pages: [], said: messageOf(error) }));
    }, REST_MILLISECONDS);
    return () => (clearTimeout(timer), previewJob.cancel());
  }, [build, fonts]);
  const count = `${counted(pages.length, 'page')} as PDF`;
  return (
    <>
      <button
        type="button"
        className="report-preview"
        aria-label="Preview the report"
        disabled={pages.length === 0}
        onClick={() => setOpen(true)}
      >
        {pages.slice(0, THUMBNAILS).map((draw, page) => (
          <Sheet key={page} draw={draw} name="" />
        ))}
        <span>Preview</span>
      </button>
      <p role="status" aria-label="Report length" className="hint">
        {of === build ? pages.length > 0 && `${count}.` : 'Counting the pages…'} {said}{' '}
        {said.includes('fonts lack') && <AddFont />}
      </p>
      {isOpen && (
        <Dialog title={`Preview: ${count}`} onClose={() => setOpen(false)}>
          <div className="report-pages" role="group" aria-label="Pages" tabIndex={0}>
            {pages.map((draw, page) => (
              <Sheet key={page} draw={draw} name={`Page ${page + 1}`} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Sheet({ draw, name }: { draw: Draw; name: string }): ReactNode {
  return <img src={useMemo(() => svgAddress(draw()), [draw])} alt={name} />;
}
