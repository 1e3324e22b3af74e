import type { Sight } from '../labs/link.ts';
import { Store } from '../ui/store.ts';

/** Which views are open. */
export type Layout = Omit<Sight, 'step'>;

export const FIRST_LAYOUT: Layout = {
  tab: 'sequence',
  panels: [],
  hidden: [],
  folded: true,
  side: undefined,
  language: undefined,
  against: undefined,
  lesson: undefined,
};

export const layoutStore = new Store<Layout>(FIRST_LAYOUT);

export function toggleIn(list: 'panels' | 'hidden', id: string): void {
  const ids = layoutStore.state[list];
  layoutStore.set({
    [list]: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id],
  });
}
