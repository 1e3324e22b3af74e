import { FileText, FlaskConical } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { lazy } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { Boundary } from '../ui/boundary.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useStore } from '../ui/store.ts';
import { layoutStore } from './layout.ts';
import type { SideProps } from './side-props.ts';

interface Tool {
  readonly id: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly Panel: ComponentType<SideProps>;
}

const late = (load: () => Promise<{ Side: ComponentType<SideProps> }>): Tool['Panel'] =>
  lazy(async () => ({ default: (await load()).Side }));

/** The tools that open beside the board, one at a time. Each loads when it is first opened. */
const TOOLS: readonly Tool[] = [
  {
    id: 'tests',
    title: 'Tests',
    icon: FlaskConical,
    Panel: late(() => import('./workbench/workbench.tsx')),
  },
  {
    id: 'report',
    title: 'Report',
    icon: FileText,
    Panel: late(() => import('./exporting/report-panel.tsx')),
  },
];

export function SideToggles(): ReactNode {
  const { side } = useStore(layoutStore);
  return (
    <div className="toggles" role="group" aria-label="Tools">
      {TOOLS.map(({ id, title, icon }) => (
        <IconButton
          key={id}
          icon={icon}
          label={title}
          text="roomy"
          aria-pressed={side === id}
          onClick={() => layoutStore.set({ side: side === id ? undefined : id })}
        />
      ))}
    </div>
  );
}

export function SidePanel(props: SideProps): ReactNode {
  const { side } = useStore(layoutStore);
  const tool = TOOLS.find(({ id }) => id === side);
  if (!tool) return null;
  return (
    <section key={tool.id} className={`panel side side-${tool.id}`} aria-label={tool.title}>
      <Boundary retryOn={props.moment}>
        <tool.Panel {...props} />
      </Boundary>
    </section>
  );
}
