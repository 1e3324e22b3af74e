import { Store } from '../ui/store.ts';

/** Which views are open. */
export interface Layout {
  /** The tab beside the board. */
  readonly tab: string;
  /** The inspector's open panels. */
  readonly panels: readonly string[];
  /** The tool beside the board. */
  readonly side: string | undefined;
  readonly folded: boolean;
  /** Whether the diagram has the board's room too. */
  readonly enlarged: boolean;
  readonly language: string | undefined;
}

export const layoutStore = new Store<Layout>({
  tab: 'sequence',
  panels: [],
  side: undefined,
  folded: true,
  enlarged: false,
  language: undefined,
});
