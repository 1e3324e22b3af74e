import type { Square } from '../../../machines/kit/square.ts';
import { Store } from '../../ui/store.ts';
import { layoutStore } from '../layout.ts';

export type Query =
  { readonly words: string } | { readonly variable: string } | { readonly square: Square };

/** What the Find panel lists the steps for. */
export const queryStore = new Store<{ query?: Query }>({});

export function find(query: Query): void {
  queryStore.set({ query });
  layoutStore.set({ side: 'find' });
}
