import { InputError } from '../../../machines/kit/input-error.ts';
import { readLink, writeLink } from '../../labs/link.ts';
import { openRun } from '../../labs/open-run.ts';
import { LAB_IDS, loadLab } from '../../labs/registry.ts';
import type { Run } from '../../timeline/run.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import { paced } from '../../ui/paced.ts';
import { Store } from '../../ui/store.ts';
import { loadLabPage } from '../lab-pages.ts';
import { layoutStore } from '../layout.ts';
import { modeStore } from '../mode.ts';
import { report } from '../notices.tsx';
import { showRun, showText } from '../opening.ts';
import { sessionStore } from '../session.ts';
import type { Session } from '../session.ts';
import { autosave, isWork, savedRuns } from './autosave.ts';
import { packedRun, showSight, sightOf, watchSight } from './sight.ts';

/** Browsers take longer addresses, but mail and course pages do not. */
const LONGEST_RUN = 30_000;

/** What fills the page: the first screen, a run, or a screen of a lab's own. */
export const screenStore = new Store<{ screen?: 'home' | 'run' | { path: string; page: LabPage } }>(
  {},
);

let visiting = 0;

/** The fragment for this moment. A run that is too long for one has none. */
export function linkOf(session: Session): string | undefined {
  const run = packedRun(session.shown);
  return run.length > LONGEST_RUN
    ? undefined
    : writeLink(session.shown.lab.id, { run, sight: sightOf(session) });
}

async function openLink(query: string): Promise<void> {
  const { run, sight } = readLink(query);
  const packed = run.startsWith('~') ? savedRuns.state.items.get(run.slice(1))?.run : run;
  if (packed === undefined)
    throw new InputError(
      'this run was too long for a link, and this browser does not have it',
      'ask for its run file',
    );
  await showSight(packed, sight);
}

async function openExample(id: string): Promise<void> {
  const [lab] = await Promise.all([loadLab(id), loadLabPage(id)]);
  const { side, lesson } = layoutStore.state;
  layoutStore.set({
    against: undefined,
    lesson: undefined,
    side: lesson && side === 'lesson' ? undefined : side,
  });
  await showText(lab, lab.examples[0]);
}

async function screenAt(hash: string): Promise<typeof screenStore.state.screen> {
  const [route = '', query] = hash.split('?');
  const [typed, ...rest] = route.replace(/^#/, '').split('/').filter(Boolean);
  const id = LAB_IDS.find((one) => one === typed?.toLowerCase()) ?? typed;
  const path = rest.join('/');
  if (modeStore.state.name === 'follow') modeStore.set({ name: 'study', Bar: undefined });
  if (id === undefined) return 'home';
  if (id === 'lesson') await (await import('../lessons/walk.ts')).openLesson(path);
  else if (id === 'follow') (await import('../presenting/follow-bar.tsx')).startFollowing(path);
  else if (query === undefined) {
    const page = path ? await loadLabPage(id) : {};
    if (page.Screen) return { path, page };
    await openExample(id);
  } else {
    await openLink(query).catch(async (error: unknown) => {
      await openExample(id).catch(() => Promise.reject(error as Error));
      report(error);
    });
  }
  return 'run';
}

async function visit(): Promise<void> {
  visiting += 1;
  const screen = await screenAt(location.hash).catch((error: unknown) => {
    report(error);
    return 'home' as const;
  });
  visiting -= 1;
  if (screen !== 'run') sessionStore.state.session?.playback.send({ type: 'PAUSE' });
  screenStore.set({ screen });
}

function writeAddress(): void {
  const { session } = sessionStore.state;
  const { name } = modeStore.state;
  if (!session || visiting > 0 || screenStore.state.screen !== 'run' || name === 'follow') return;
  const { shown } = session;
  const address =
    linkOf(session) ??
    writeLink(shown.lab.id, { run: `~${autosave(shown)}`, sight: sightOf(session) });
  if (address !== location.hash) history.replaceState(null, '', address);
  document.title = `${shown.run.title} · ${shown.lab.title} · Chalkstep`;
}

function saveWork(): void {
  const shown = sessionStore.state.session?.shown;
  if (shown && isWork(shown) && ['study', 'present'].includes(modeStore.state.name))
    autosave(shown);
}

/** Leaves the first screen or a lab's own for whatever `open` shows. Back returns to it. */
export async function leaveScreen(open: () => Promise<void>): Promise<void> {
  await open();
  if (screenStore.state.screen !== 'run') history.pushState(null, '', location.hash);
  screenStore.set({ screen: 'run' });
}

export async function leaveScreenFor(run: Run): Promise<void> {
  await leaveScreen(async () => showRun(openRun(await loadLab(run.lab), run), Infinity));
}

/** Opens what the address names, now and whenever it changes, and keeps it naming this moment. */
export function followAddress(): void {
  void visit();
  addEventListener('hashchange', () => void visit());
  // Safari allows 100 changes of address in 30 seconds.
  const write = paced(writeAddress, 500, 35);
  watchSight(write);
  sessionStore.subscribe(saveWork);
  screenStore.subscribe(write);
  modeStore.subscribe(write);
  addEventListener('pagehide', writeAddress);
}
