import type { ReactNode } from 'react';
import type { Moment } from '../../timeline/timeline.ts';
import { Boundary } from '../../ui/boundary.tsx';
import type { Session } from '../../workspace/context.ts';
import { send, useLayout } from '../workspace.ts';
import { Breakpoints } from './breakpoints.tsx';
import { CallStack } from './call-stack.tsx';
import { Code } from './code.tsx';
import { Output } from './output.tsx';

const PANELS = [
  { id: 'code', title: 'Code', Panel: Code },
  { id: 'stack', title: 'Stack', Panel: CallStack },
  { id: 'output', title: 'Output', Panel: Output },
  { id: 'breakpoints', title: 'Breakpoints', Panel: Breakpoints },
];

export function PanelToggles(): ReactNode {
  const { panels } = useLayout();
  return (
    <div className="toggles" role="group" aria-label="Panels">
      {PANELS.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-pressed={panels.includes(id)}
          onClick={() => send({ type: 'TOGGLE', list: 'panels', id: id })}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

/** The panels that a debugger has, between the board and the diagram. */
export function Inspector({ session, moment }: { session: Session; moment: Moment }): ReactNode {
  const { panels } = useLayout();
  const open = PANELS.filter(({ id }) => panels.includes(id));
  if (open.length === 0) return null;
  return (
    <div className="inspector">
      {open.map(({ id, title, Panel }) => (
        <section key={id} className={`panel ${id}`} aria-label={title}>
          <Boundary retryOn={moment}>
            <Panel session={session} moment={moment} />
          </Boundary>
        </section>
      ))}
    </div>
  );
}
