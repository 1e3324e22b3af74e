import { LAB_IDS, loadLab } from '../labs/registry.ts';
import type { LabPage } from '../ui/lab-page.ts';
import { Store } from '../ui/store.ts';
import { loadLabPage } from './lab-pages.ts';
import { attempt } from './notices.tsx';
import { showText } from './opening.ts';
import { sessionStore } from './session.ts';

/** A screen of a lab's own, where the address names one. */
export const screenStore = new Store<{ screen?: { lab: string; path: string; page: LabPage } }>({});

async function visit(): Promise<void> {
  const [, id = LAB_IDS[0] ?? '', ...rest] = location.hash.split('/').filter(Boolean);
  const lab = await loadLab(id);
  const page = await loadLabPage(id);
  const path = rest.join('/');
  screenStore.set({ screen: path && page.Screen ? { lab: id, path, page } : undefined });
  if (sessionStore.state.session?.shown.lab !== lab) await showText(lab, lab.examples[0]);
}

/** Opens what the address names, now and whenever it changes, and keeps it naming the open lab. */
export function followAddress(): void {
  attempt(visit);
  addEventListener('hashchange', () => attempt(visit));
  sessionStore.subscribe(() => {
    const address = `#/${sessionStore.state.session?.shown.lab.id ?? ''}`;
    if (!screenStore.state.screen && location.hash !== address)
      history.replaceState(null, '', address);
  });
}
