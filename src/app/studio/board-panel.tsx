import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { View } from '../../diagrams/view.ts';
import { Boundary } from '../../ui/boundary.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import { ViewPanel } from '../../ui/view-panel.tsx';
import type { Session } from '../../workspace/context.ts';
import { perform } from './figure-actions.ts';

export function BoardPanel({ session, panel }: { session: Session; panel: PanelProps }): ReactNode {
  const { lab, parts, page } = session.shown;
  const breakpoints = useSelector(session.playback, ({ context }) => context.breakpoints);
  const flagged = useMemo(
    () => breakpoints.flatMap((one) => (one.kind === 'square' ? [one.square] : [])),
    [breakpoints],
  );
  const boardOf = (view: View): ReactNode => (
    <ViewPanel key={lab.id} {...panel} view={view} flagged={flagged} onAction={perform} />
  );
  const board = parts.board && boardOf(parts.board);
  return (
    <section className="panel board" aria-label="Board">
      <Boundary retryOn={panel.moment}>
        {page.Stage ? <page.Stage {...panel} board={board} boardOf={boardOf} /> : board}
      </Boundary>
    </section>
  );
}
