import { ClipboardPaste, Columns2, History } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { usualAgainst, withOptions } from '../../labs/compare.ts';
import type { Options } from '../../timeline/run.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { cursorOf } from '../../workspace/context.ts';
import type { Session } from '../../workspace/context.ts';
import { oldFuture } from '../../workspace/run/opening.ts';
import { actions } from '../actions.ts';
import { PanelToggles } from '../inspector/inspector.tsx';
import { attempt } from '../notices.tsx';
import { PasteDialog } from '../paste-dialog.tsx';
import { send, workspace } from '../workspace.ts';
import { RunFields } from './run-fields.tsx';
import { RunMenu } from './run-menu.tsx';

async function restoreFuture(): Promise<void> {
  const opening = await oldFuture(workspace());
  if (opening) send({ type: 'OPEN', opening });
}

/** What the run is made of, and which panels are open. */
export function Toolbar({ session }: { session: Session }): ReactNode {
  const { shown, partner } = session;
  const { lab, run, timeline, futures } = shown;
  const [isPasting, setPasting] = useState(false);
  const setOption = (change: Options): void => {
    const keepsSteps = lab.options.some((option) => option.keepsSteps && option.name in change);
    const events = keepsSteps || 'bug' in change ? timeline.events : [];
    actions.change({ ...withOptions(run, change), events }, keepsSteps ? cursorOf(session) : 0);
  };
  return (
    <div className="toolbar">
      <RunMenu shown={shown} />
      {lab.reads && (
        <IconButton
          icon={ClipboardPaste}
          label={`Paste ${lab.reads}`}
          text="roomy"
          className="roomy"
          onClick={() => setPasting(true)}
        />
      )}
      <RunFields
        lab={lab}
        run={run}
        onOption={setOption}
        onSeed={(seed) => actions.change({ seed })}
      />
      {lab.student && (
        <button type="button" onClick={() => actions.change({})}>
          Leave {lab.student.name}
        </button>
      )}
      {futures.length > 0 && (
        <IconButton
          icon={History}
          label="Old future"
          text="always"
          onClick={() => attempt(restoreFuture)}
        />
      )}
      <div className="toggles viewing">
        <IconButton
          icon={Columns2}
          label="Compare"
          text="always"
          aria-pressed={!!partner}
          onClick={() =>
            send({ type: 'COMPARE', against: partner ? undefined : usualAgainst(lab, run) })
          }
        />
        {!partner && <PanelToggles />}
      </div>
      {isPasting && lab.reads && <PasteDialog what={lab.reads} onClose={() => setPasting(false)} />}
    </div>
  );
}
