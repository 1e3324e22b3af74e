import { Boundary } from '../../ui/boundary.tsx';
import type { Session } from '../../workspace/context.ts';
import { AtStep } from '../studio/at-step.tsx';
import { Panes } from '../studio/panes.tsx';
import type { Pane } from '../studio/panes.tsx';
import { inspectorsOf } from './inspectors.ts';

/** The open inspectors, two to a column. */
export function inspectorColumns(open: readonly string[], session: Session): Pane[] {
  const panes = inspectorsOf(session.shown.lab)
    .filter(({ id }) => open.includes(id))
    .map(({ id, title, Panel }, index): Pane => ({
      name: id,
      weight: index % 2 === 0 ? 2 : 1,
      content: (
        <section className={`panel ${id}`} aria-label={title}>
          <AtStep session={session}>
            {(moment) => (
              <Boundary retryOn={moment}>
                <Panel session={session} moment={moment} />
              </Boundary>
            )}
          </AtStep>
        </section>
      ),
    }));
  return [panes.slice(0, 2), panes.slice(2)]
    .filter((column) => column.length > 0)
    .map((column) => ({
      name: column[0]?.name ?? '',
      weight: 5,
      content: (
        <div className="inspector">
          <Panes panes={column} orientation="vertical" />
        </div>
      ),
    }));
}
