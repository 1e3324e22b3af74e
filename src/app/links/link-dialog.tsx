import type { ReactNode } from 'react';
import { escapeXml } from '../../export/svg.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { linkOf, sourcesLinkOf } from '../../workspace/address/address.ts';
import { saveRun } from '../opening.ts';
import { currentSession, workspace } from '../workspace.ts';

export function LinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = currentSession();
  const { lab, draft } = session.shown;
  const whole = linkOf(workspace());
  const link = whole ?? (lab.stage && sourcesLinkOf(workspace()));
  const page = `${location.origin}${location.pathname}`;
  const title = escapeXml(lab.title);
  const frame = `<iframe src="${page}?embed${link}" title="${title}" width="100%" height="540"></iframe>`;
  const run = lab.stage ? 'the program, its input, its steps' : 'the input, the seed, the events';
  return (
    <Dialog title="Share this moment" onClose={onClose}>
      {link ? (
        <>
          <p>
            {whole
              ? `The link holds ${run}, the step and the open views.`
              : 'This run is too long for a link, so the link holds only the program and its input. Whoever opens it presses Run. The run file has the steps too.'}
          </p>
          <CopyField label="Link" text={page + link} />
          <CopyField label="For a course page" text={frame} />
        </>
      ) : (
        <p>
          This run is too long for a link. Send its file instead, which anybody can drop on the
          page.
        </p>
      )}
      {lab.stage && !!draft && <p>Your latest edits are left out until you run them.</p>}
      <footer>
        <button
          type="button"
          className={whole ? undefined : 'primary'}
          onClick={() => saveRun(session.shown)}
        >
          Save the run file
        </button>
      </footer>
    </Dialog>
  );
}
