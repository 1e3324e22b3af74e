import { Bug, ClipboardPaste, History } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon-button.tsx';
import { oldFuture } from '../../workspace/run/opening.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { attempt } from '../notices.tsx';
import { PasteDialog } from '../paste-dialog.tsx';
import { send, useWorkspace, workspace } from '../workspace.ts';

async function restoreFuture(): Promise<void> {
  const opening = await oldFuture(workspace());
  if (opening) send({ type: 'OPEN', opening });
}

/** Beside the caption: what is unusual about this run, and the ways out of it. */
export function RunNotes({ shown, step }: { shown: Shown; step: number }): ReactNode {
  const { lab, run, futures, series } = shown;
  const isStudying = useWorkspace(({ mode }) => mode.name === 'study');
  const [isPasting, setPasting] = useState(false);
  const { recorded } = shown.timeline.program;
  const bug = lab.bugs.find(({ id }) => id === run.options.bug);
  return (
    <div className="run-notes">
      {bug && (
        <p className="badge">
          <Bug role="img" aria-label="A classic bug is on:" size="1.15em" /> {bug.title}
        </p>
      )}
      {isStudying && lab.assignment && recorded && (
        <button type="button" onClick={() => actions.change({})}>
          Leave {recorded.name}
        </button>
      )}
      {isStudying && futures.length > 0 && series !== 'code' && (
        <IconButton
          icon={History}
          label="Old future"
          text="always"
          onClick={() => attempt(restoreFuture)}
        />
      )}
      {isStudying && lab.reads && step === 0 && !recorded && (
        <IconButton
          icon={ClipboardPaste}
          label={`Paste ${lab.reads}`}
          text="always"
          className="roomy"
          onClick={() => setPasting(true)}
        />
      )}
      {isPasting && lab.reads && <PasteDialog what={lab.reads} onClose={() => setPasting(false)} />}
    </div>
  );
}
