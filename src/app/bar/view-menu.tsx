import { Check, Code, Columns2, GitCompareArrows, Grid3x3, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { usualAgainst } from '../../labs/runs/compare.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { inspectorsOf } from '../inspector/inspectors.ts';
import { arrange, currentSession, send, useLayout, useWorkspace } from '../workspace.ts';

const PRESETS = [
  { title: 'Board and diagram', icon: Columns2, panels: [], hidden: [] },
  { title: 'Code, stack and board', icon: Code, panels: ['code', 'stack'], hidden: ['diagram'] },
  { title: 'Board alone', icon: Grid3x3, panels: [], hidden: ['diagram'] },
  { title: 'Diagram alone', icon: Workflow, panels: [], hidden: ['board'] },
];
/** A program's code stands where a lab's board does. */
const PROGRAM_PRESETS = [
  { title: 'Code and diagram', icon: Columns2, panels: [], hidden: [] },
  { title: 'Code and stack', icon: Code, panels: ['stack'], hidden: ['diagram'] },
  { title: 'Diagram alone', icon: Workflow, panels: [], hidden: ['board'] },
];

/** Which panes are open: a preset, or each by itself. */
export function ViewMenu(): ReactNode {
  const { panels, hidden, against, tab } = useLayout();
  const lab = useWorkspace(({ session }) => session?.shown.lab);
  if (!lab) return null;
  const stopComparing = (): void => against && send({ type: 'COMPARE', against: undefined });
  const compare = (): void => {
    if (lab.stage) arrange({ compared: tab });
    send({ type: 'COMPARE', against: usualAgainst(lab, currentSession().shown.run) });
  };
  const toggle = (list: 'panels' | 'hidden', id: string, title: string): ReactNode => (
    <IconButton
      key={id}
      icon={Check}
      label={title}
      text="always"
      aria-pressed={list === 'panels' ? panels.includes(id) : !hidden.includes(id)}
      disabled={!!against}
      onClick={() => send({ type: 'TOGGLE', list, id })}
    />
  );
  return (
    <Menu label="View">
      {(lab.stage ? PROGRAM_PRESETS : PRESETS).map(({ title, icon, ...preset }) => (
        <IconButton
          key={title}
          icon={icon}
          label={title}
          text="always"
          onClick={() => {
            stopComparing();
            arrange(preset);
          }}
        />
      ))}
      <IconButton
        icon={GitCompareArrows}
        label={against ? 'Stop comparing' : 'Compare'}
        text="always"
        onClick={against ? stopComparing : compare}
      />
      <hr />
      {toggle('hidden', 'board', lab.stage ? 'Code' : 'Board')}
      {toggle('hidden', 'diagram', 'Diagram')}
      {inspectorsOf(lab).map(({ id, title }) => toggle('panels', id, title))}
    </Menu>
  );
}
