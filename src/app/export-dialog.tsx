import type { ReactNode } from 'react';
import { figureFile } from '../export/figure-file.ts';
import { viewsOf } from '../labs/lab.ts';
import { download, stemOf } from '../ui/browser-files.ts';
import { Dialog } from '../ui/dialog.tsx';
import { attempt } from './notices.tsx';
import { currentSession, cursorOf } from './session.ts';

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = currentSession();
  const { lab, run, timeline } = session.shown;
  const step = cursorOf(session);
  const name = (id: string, extension: string): string =>
    `${stemOf(run.title)}-${id}-${step}.${extension}`;
  return (
    <Dialog title={`Export step ${step}`} onClose={onClose}>
      <div className="row">
        {viewsOf(lab).map((view) => (
          <button
            key={view.id}
            type="button"
            onClick={() =>
              attempt(async () =>
                download(
                  name(view.id, 'svg'),
                  (await figureFile(view, timeline, step, { folded: false })).svg,
                ),
              )
            }
          >
            {view.title} (.svg)
          </button>
        ))}
        {lab.files?.flatMap((file) =>
          file.extensions.map((extension) => (
            <button
              key={file.id + extension}
              type="button"
              onClick={() =>
                attempt(async () =>
                  download(
                    name(file.id, extension),
                    await file.make(timeline.momentAt(step), extension),
                  ),
                )
              }
            >
              {file.title} (.{extension})
            </button>
          )),
        )}
      </div>
    </Dialog>
  );
}
