import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { PanelProps } from '../../ui/lab-page.ts';
import { useStore } from '../../ui/store.ts';
import { actions } from '../actions.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { layoutStore } from '../layout.ts';
import type { Session } from '../session.ts';
import { themeStore } from '../theme.ts';
import { BoardPanel } from './board-panel.tsx';
import { Controls } from './controls.tsx';
import { DiagramPanel } from './diagram-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import { SidePanel } from '../sides.tsx';

/** Every view of one step of one run. */
export function Studio({ session }: { session: Session }): ReactNode {
  const { shown, playback } = session;
  const { run, timeline, source } = shown;
  const { theme } = useStore(themeStore);
  const { panels, enlarged } = useStore(layoutStore);
  const cursor = useSelector(playback, ({ context }) => context.cursor);
  const moment = useMemo(
    () => timeline.momentAt(Math.min(cursor, timeline.last)),
    [timeline, cursor],
  );
  const props: PanelProps = { run, timeline, moment, theme, actions, source };
  return (
    <main className="studio">
      <Toolbar shown={shown} />
      <div
        className="panels"
        data-inspectors={Math.ceil(panels.length / 2)}
        data-wide={shown.page.wide}
      >
        <SidePanel session={session} moment={moment} />
        {!enlarged && <BoardPanel session={session} panel={props} />}
        <Inspector session={session} moment={moment} />
        <DiagramPanel shown={shown} panel={props} />
      </div>
      <div className="desk">
        <div className="caption-row">
          <p className="depth">
            Depth{' '}
            <output aria-label="Depth" aria-live="off">
              {moment.depth}
            </output>
          </p>
          <p className="caption" role="status" aria-label="Caption">
            {moment.caption}
          </p>
        </div>
        <Controls session={session} moment={moment} />
      </div>
    </main>
  );
}
