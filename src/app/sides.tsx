import { lazy } from 'react';
import type { ComponentType, ReactNode } from 'react';
import type { Lab } from '../labs/lab.ts';
import { Boundary } from '../ui/boundary.tsx';
import type { Session } from '../workspace/context.ts';
import type { SideProps } from './side-props.ts';
import { AtStep } from './studio/at-step.tsx';
import type { Pane } from './studio/panes.tsx';
import { arrange, useLayout, useWorkspace } from './workspace.ts';

interface Tool {
  readonly id: string;
  readonly title: string;
  readonly hasEditor?: boolean;
  readonly suits?: (lab: Lab) => boolean;
  readonly Panel: ComponentType<SideProps>;
}

const late = (load: () => Promise<{ Side: ComponentType<SideProps> }>): Tool['Panel'] =>
  lazy(async () => ({ default: (await load()).Side }));

/** The tools that open beside the board, one at a time. Each loads when it is first opened. */
const TOOLS: readonly Tool[] = [
  { id: 'lesson', title: 'Lesson', Panel: late(() => import('./lessons/lesson-panel.tsx')) },
  { id: 'predict', title: 'Predict', Panel: late(() => import('./teaching/predict-panel.tsx')) },
  { id: 'find', title: 'Find', Panel: late(() => import('./teaching/find-panel.tsx')) },
  {
    id: 'tests',
    title: 'Tests',
    hasEditor: true,
    Panel: late(() => import('./workbench/workbench.tsx')),
  },
  {
    id: 'code',
    title: 'My code',
    hasEditor: true,
    suits: (lab) => !!lab.assignment,
    Panel: late(() => import('./code/code-panel.tsx')),
  },
  {
    id: 'report',
    title: 'Report',
    Panel: late(() => import('./exporting/report-panel.tsx')),
  },
];

export function SideToggles({ only }: { only?: readonly string[] }): ReactNode {
  const { side } = useLayout();
  const lab = useWorkspace(({ session }) => session?.shown.lab);
  return (
    <div className={only ? 'toggles' : 'toggles tools'} role="group" aria-label="Tools">
      {TOOLS.filter(
        ({ id, suits }) => (only?.includes(id) ?? true) && (!lab || suits?.(lab) !== false),
      ).map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-pressed={side === id}
          onClick={() => arrange({ side: side === id ? undefined : id })}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

/** The open tool, if there is one and it suits the lab. */
export function sidePanes(side: string | undefined, isEditing: boolean, session: Session): Pane[] {
  const tool = TOOLS.find(({ id }) => id === side);
  if (!tool || tool.suits?.(session.shown.lab) === false) return [];
  const content = (
    <section key={tool.id} className={`panel side side-${tool.id}`} aria-label={tool.title}>
      <AtStep session={session}>
        {(moment) => (
          <Boundary retryOn={moment}>
            <tool.Panel session={session} moment={moment} />
          </Boundary>
        )}
      </AtStep>
    </section>
  );
  return [{ name: 'tool', weight: tool.hasEditor || isEditing ? 6 : 4, least: '17rem', content }];
}
