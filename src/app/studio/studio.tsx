import { lazy } from 'react';
import type { ReactNode } from 'react';
import { captionOf } from '../../timeline/repetition.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { Boundary } from '../../ui/boundary.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import type { Session } from '../../workspace/context.ts';
import { undoableIn } from '../../workspace/run/revising.ts';
import { playedBy } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { inspectorColumns } from '../inspector/inspector.tsx';
import { sidePanes } from '../sides.tsx';
import { useTheme } from '../theme.ts';
import { arrange, useLayout, useShelf, useWorkspace } from '../workspace.ts';
import { AtStep } from './at-step.tsx';
import { BoardPanel } from './board-panel.tsx';
import { Controls } from './controls.tsx';
import { DiagramPanel } from './diagram-panel.tsx';
import { Panes } from './panes.tsx';
import type { Pane } from './panes.tsx';
import { RunNotes } from './run-notes.tsx';

const ComparePanels = lazy(async () => ({
  default: (await import('./compare-panels.tsx')).ComparePanels,
}));

const ProgramPane = lazy(async () => ({
  default: (await import('../program/program-pane.tsx')).ProgramPane,
}));

/** Every view of one step of one run. */
export function Studio({ session }: { session: Session }): ReactNode {
  const { shown, partner } = session;
  const { run, timeline, file, draft } = shown;
  const theme = useTheme();
  const { panels, hidden, side } = useLayout();
  const mode = useWorkspace((workspace) => workspace.mode.name);
  const canUndo = useWorkspace((workspace) => undoableIn(workspace, shown).length > 0);
  const isEditing = useWorkspace(({ editedLesson }) => side === 'lesson' && !!editedLesson);
  const memory = useShelf('memory');
  const propsAt = (moment: Moment): PanelProps => ({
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
  });
  const board: Pane = {
    name: 'board',
    weight: (side === 'lesson' ? !!shown.lab.stage : shown.page.wide)
      ? 7
      : panels.length > 0
        ? 4
        : 5,
    content: shown.lab.stage ? (
      <Boundary retryOn={shown}>
        <ProgramPane session={session} />
      </Boundary>
    ) : (
      <AtStep session={session}>
        {(moment) => <BoardPanel session={session} panel={propsAt(moment)} />}
      </AtStep>
    ),
  };
  const diagram: Pane = {
    name: 'diagram',
    weight: 6,
    content: <DiagramPanel session={session} propsAt={propsAt} />,
  };
  const comparison = partner && (
    <Boundary retryOn={partner}>
      <AtStep session={session}>
        {(_, cursor) => <ComparePanels shown={shown} partner={partner} cursor={cursor} />}
      </AtStep>
    </Boundary>
  );
  const views = comparison
    ? [{ name: 'comparison', weight: 10, content: comparison }]
    : [board, ...inspectorColumns(panels, session), diagram].filter(
        ({ name }) => !hidden.includes(name),
      );
  return (
    <main className="studio" data-side={side}>
      <div className="panels" data-wide={shown.page.wide}>
        <Panes
          panes={[...sidePanes(side, isEditing, session), ...views]}
          orientation="horizontal"
        />
        {!partner && hidden.length > 0 && mode === 'study' && (
          <button type="button" className="bring-back" onClick={() => arrange({ hidden: [] })}>
            Show the{' '}
            {hidden
              .map((id) => (id === 'board' && shown.lab.stage ? 'code' : id))
              .join(' and the ')}
          </button>
        )}
      </div>
      <div className="desk">
        <AtStep session={session}>
          {(moment) => (
            <div className="caption-row" hidden={!!partner}>
              {timeline.program.depthOf !== undefined && (
                <p className="depth">
                  Depth{' '}
                  <output aria-label="Depth" aria-live="off">
                    {moment.depth}
                  </output>
                </p>
              )}
              <p className="caption" role="status" aria-label="Caption">
                {captionOf(timeline, moment)}
              </p>
              <RunNotes shown={shown} step={moment.step} />
            </div>
          )}
        </AtStep>
        <Controls session={session} />
      </div>
    </main>
  );
}
