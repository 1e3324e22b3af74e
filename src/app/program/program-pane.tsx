import type { ComponentType, ReactNode } from 'react';
import { Boundary } from '../../ui/boundary.tsx';
import type { Session } from '../../workspace/context.ts';
import type { SideProps } from '../side-props.ts';
import { AtStep } from '../studio/at-step.tsx';
import { Panes } from '../studio/panes.tsx';
import { ConsolePanel, readsInput } from './console-panel.tsx';
import { SourcePanel } from './source-panel.tsx';
import './program.css';

/** What a program has in place of a board: its code, and its console. */
export function ProgramPane({ session }: { session: Session }): ReactNode {
  const stepped = (Panel: ComponentType<SideProps>): ReactNode => (
    <AtStep session={session}>
      {(moment) => (
        <Boundary retryOn={moment}>
          <Panel session={session} moment={moment} />
        </Boundary>
      )}
    </AtStep>
  );
  const panes = [
    { name: 'source', weight: 4, least: '12rem', content: stepped(SourcePanel) },
    {
      name: 'console',
      weight: 1,
      least: readsInput(session.shown) ? '10rem' : undefined,
      content: stepped(ConsolePanel),
    },
  ];
  return (
    <div className="program">
      <Panes panes={panes} orientation="vertical" />
    </div>
  );
}
