import type { ComponentType } from 'react';
import { Store } from '../ui/store.ts';

/** What the page is being used for. All but `study` put the header and the toolbar away. */
export interface Mode {
  readonly name: 'study' | 'embed' | 'present' | 'follow';
  /** Stands in the header's place. */
  readonly Bar?: ComponentType;
}

export const modeStore = new Store<Mode>({
  name: new URLSearchParams(location.search).has('embed') ? 'embed' : 'study',
});

const tellStyles = (): string => (document.documentElement.dataset.mode = modeStore.state.name);
tellStyles();
modeStore.subscribe(tellStyles);
