import { useSelector } from '@xstate/react';
import { FoldVertical, Maximize2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Action } from '../../diagrams/drawing/shape.ts';
import { viewsOf } from '../../diagrams/view.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { ViewPanel } from '../../ui/view-panel.tsx';
import type { Session } from '../../workspace/context.ts';
import { arrange, send, useLayout } from '../workspace.ts';
import { AtStep } from './at-step.tsx';
import { perform } from './figure-actions.ts';

/** One diagram at a time, or one of the lab's own panels. */
export function DiagramPanel({
  session,
  propsAt,
}: {
  session: Session;
  propsAt: (moment: Moment) => PanelProps;
}): ReactNode {
  const { lab, parts, page, timeline } = session.shown;
  const { tab, folded, hidden } = useLayout();
  const [clicked, setClicked] = useState<{ timeline: Timeline; calls: ReadonlySet<number> }>();
  const toggled = clicked?.timeline === timeline ? clicked.calls : undefined;
  const folding = useMemo(() => ({ folded, toggled }), [folded, toggled]);
  const views = useMemo(() => viewsOf(parts).filter((view) => view !== parts.board), [parts]);
  const breakpoints = useSelector(session.playback, ({ context }) => context.breakpoints);
  const watches = useMemo(() => breakpoints.filter((one) => one.kind === 'watch'), [breakpoints]);
  const own = page.tabs?.find(({ id }) => id === tab);
  const view = own ? undefined : (views.find(({ id }) => id === tab) ?? views[0]);
  const chosen = own ?? view;

  const act = (action: Action, alternate: boolean): void => {
    if (action.type !== 'fold') return perform(action, alternate);
    const calls = new Set(toggled);
    if (!calls.delete(action.call)) calls.add(action.call);
    setClicked({ timeline, calls });
  };
  // A lab's own tab stands in for a figure of the same name, which is then only for export.
  const tabs = [
    ...views.filter(({ id }) => !page.tabs?.some((one) => one.id === id)),
    ...(page.tabs ?? []),
  ];
  return (
    <section className="panel diagram" aria-label="Diagram">
      <header>
        <Tabs
          label="Diagram"
          tabs={tabs}
          chosen={chosen?.id ?? ''}
          onChoose={(id) => arrange({ tab: id })}
        />
        {view?.id === 'sequence' && (
          <IconButton
            icon={FoldVertical}
            label="Fold finished calls"
            aria-pressed={folded}
            onClick={() => arrange({ folded: !folded })}
          />
        )}
        <IconButton
          icon={Maximize2}
          label="Enlarge the diagram"
          className="roomy"
          aria-pressed={hidden.includes('board')}
          onClick={() => send({ type: 'TOGGLE', list: 'hidden', id: 'board' })}
        />
      </header>
      <div className="panel-body" role="tabpanel" aria-label={chosen?.title}>
        <AtStep session={session}>
          {(moment) => (
            <Boundary key={`${lab.id} ${chosen?.id}`} retryOn={moment}>
              {own ? (
                <own.Panel {...propsAt(moment)} />
              ) : (
                view && (
                  <ViewPanel
                    {...propsAt(moment)}
                    view={view}
                    folding={folding}
                    watches={watches}
                    onAction={act}
                  />
                )
              )}
            </Boundary>
          )}
        </AtStep>
      </div>
    </section>
  );
}
