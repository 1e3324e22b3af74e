import { PROGRAM_LAB } from '../labs/registry.ts';
import { FIRST_LAYOUT } from './context.ts';
import type { Layout, Workspace } from './context.ts';

export function firstLayoutOf(lab: string): Layout {
  return lab === PROGRAM_LAB ? { ...FIRST_LAYOUT, tab: 'memory' } : FIRST_LAYOUT;
}

/**
 * The views stay from one lab to the next. A program has other panes, so it starts afresh, and so
 * does a lab after it.
 */
export function layoutFor({ layout, session }: Workspace, lab: string): Layout {
  const was = session?.shown.lab.id;
  return was !== lab && [was, lab].includes(PROGRAM_LAB) ? firstLayoutOf(lab) : layout;
}

/** Panels that are chosen stay, whatever lab or tool opens next. */
export function arranged(layout: Layout, changes: Partial<Layout>): Layout {
  return { ...layout, ...('panels' in changes && { usual: false }), ...changes };
}

export function toggled(layout: Layout, list: 'panels' | 'hidden', id: string): Layout {
  const ids = layout[list];
  const changed = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  return arranged(layout, { [list]: changed });
}

/** Until the user chooses, a lab has its usual panels, which make way for a tool, an enlarged diagram or a frame. */
export function withUsualPanels(workspace: Workspace): Workspace {
  const { layout, session, mode } = workspace;
  if (!layout.usual) return workspace;
  const hasRoom = !layout.side && !layout.hidden.includes('board') && mode.name !== 'embed';
  const panels = (hasRoom && session?.shown.page.panels) || [];
  if (panels.join() === layout.panels.join()) return workspace;
  return { ...workspace, layout: { ...layout, panels: [...panels] } };
}
