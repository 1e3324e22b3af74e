import { useSelector } from '@xstate/react';
import { lazy, useMemo } from 'react';
import type { ReactNode } from 'react';
import { captionOf } from '../../timeline/repetition.ts';
import { Boundary } from '../../ui/boundary.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import type { Session } from '../../workspace/context.ts';
import { undoableIn } from '../../workspace/run/revising.ts';
import { playedBy } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { SidePanel } from '../sides.tsx';
import { useTheme } from '../theme.ts';
import { arrange, useLayout, useShelf, useWorkspace } from '../workspace.ts';
import { BoardPanel } from './board-panel.tsx';
import { Controls } from './controls.tsx';
import { DiagramPanel } from './diagram-panel.tsx';
import { Toolbar } from './toolbar.tsx';

const ComparePanels = lazy(async () => ({
  default: (await import('./compare-panels.tsx')).ComparePanels,
}));

/** Every view of one step of one run. */
export function Studio({ session }: { session: Session }): ReactNode {
  const { shown, partner, playback } = session;
  const { run, timeline, file, draft } = shown;
  const theme = useTheme();
  const { panels, hidden, side } = useLayout();
  const mode = useWorkspace((workspace) => workspace.mode.name);
  const canUndo = useWorkspace((workspace) => undoableIn(workspace, shown).length > 0);
  const memory = useShelf('memory');
  const cursor = useSelector(playback, ({ context }) => context.cursor);
  const moment = useMemo(
    () => timeline.momentAt(Math.min(cursor, timeline.last)),
    [timeline, cursor],
  );
  const props: PanelProps = {
    run,
    timeline,
    moment,
    theme,
    actions,
    played: () => playedBy(shown, moment.step),
    file: file?.text,
    draft,
    canUndo,
    memory,
  };
  return (
    <main className="studio" data-side={side}>
      {mode === 'study' && <Toolbar session={session} />}
      <div
        className="panels"
        data-inspectors={Math.ceil(panels.length / 2)}
        data-wide={shown.page.wide}
      >
        <SidePanel session={session} moment={moment} />
        {partner ? (
          <Boundary retryOn={partner}>
            <ComparePanels shown={shown} partner={partner} cursor={cursor} />
          </Boundary>
        ) : (
          <>
            {!hidden.includes('board') && <BoardPanel session={session} panel={props} />}
            <Inspector session={session} moment={moment} />
            {!hidden.includes('diagram') && <DiagramPanel shown={shown} panel={props} />}
          </>
        )}
        {!partner && hidden.length > 0 && mode === 'study' && (
          <button type="button" className="bring-back" onClick={() => arrange({ hidden: [] })}>
            Show the {hidden.join(' and the ')}
          </button>
        )}
      </div>
      <div className="desk">
        <div className="caption-row" hidden={!!partner}>
          <p className="depth">
            Depth{' '}
            <output aria-label="Depth" aria-live="off">
              {moment.depth}
            </output>
          </p>
          <p className="caption" role="status" aria-label="Caption">
            {captionOf(timeline, moment)}
          </p>
        </div>
        <Controls session={session} moment={moment} cursor={cursor} />
      </div>
    </main>
  );
}
