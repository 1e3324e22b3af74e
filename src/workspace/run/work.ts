import { capitalised } from '../../../machines/kit/words.ts';
import type { Lab } from '../../labs/lab.ts';
import type { Workspace } from '../context.ts';
import { discard } from '../storage/keeping.ts';
import { newId } from '../storage/kinds.ts';
import type { Change, Item } from '../storage/kinds.ts';
import { keep } from '../storage/shelves.ts';
import type { Shelves } from '../storage/shelves.ts';
import { isBranch, packedRun } from './shown.ts';
import type { Shown } from './shown.ts';

/** Browsers take longer addresses, but mail and course pages do not. */
const LONGEST_LINKED = 30_000;
/** How long an address can still name what is not listed: forgotten work, or a long run that is nobody's. */
const LINGERING_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

export type ListedWork = readonly [id: string, work: Item<'work'>];

/** The user's work, the latest first. */
export function listedWork(work: Shelves['work']): ListedWork[] {
  return [...work]
    .filter(([, { expires }]) => expires === undefined)
    .sort(([, one], [, other]) => other.at - one.at);
}

function freeTitle(shelves: Shelves, { lab, run }: Shown): string {
  const inLab = listedWork(shelves.work).filter(([, work]) => work.lab === lab.id);
  const taken = new Set(inLab.map(([, work]) => work.title));
  let title = run.title;
  for (let number = 2; taken.has(title); number += 1) title = `${run.title} ${number}`;
  return title;
}

/** What the user's own moves on an example are called. The example's title is that of its demo. */
export function gameTitle(lab: Lab): string {
  return `My ${capitalised(lab.id)} game`;
}

export function titled(shown: Shown, title: string): Shown {
  return title === shown.run.title ? shown : { ...shown, run: { ...shown.run, title } };
}

function contentsOf(id: string, shown: Shown): Change {
  const item = { run: packedRun(shown), futures: shown.futures.filter(isBranch) };
  return { kind: 'contents', id, item };
}

/**
 * Stores a run as the user's work. It replaces only the version that it was made from: if another
 * tab has changed or forgotten that, it becomes a piece of its own.
 */
export function saveWork(
  workspace: Workspace,
  changed: Shown,
  what: 'all' | 'draft' = 'all',
): [Workspace, Shown] {
  const { shelves } = workspace;
  const { work, file, lab } = changed;
  const stored = work && shelves.work.get(work.id);
  const base = stored?.at === work?.at && stored?.expires === undefined ? stored : undefined;
  const id = base && work ? work.id : newId();
  const at = Math.max(Date.now(), (base?.at ?? 0) + 1);
  const title = base?.title ?? freeTitle(shelves, changed);
  const shown = { ...titled(changed, title), work: { id, at }, series: undefined };
  const isFileNew = file && ![...shelves.work.values()].some((one) => one.file === file.id);
  const saved = keep(
    workspace,
    { kind: 'work', id, item: { lab: lab.id, title, at, file: file?.id } },
    ...(base && what === 'draft' ? [] : [contentsOf(id, shown)]),
    { kind: 'edits', id, item: shown.draft },
    ...(isFileNew ? [{ kind: 'file', id: file.id, item: file.text } as const] : []),
  );
  return [saved, shown];
}

export function isLinkable(shown: Shown): boolean {
  return packedRun(shown).length <= LONGEST_LINKED;
}

/** The id under which this browser has a run that is too long for an address. */
export function storedIdOf(shown: Shown): string {
  const packed = packedRun(shown);
  return shown.work?.id ?? `${packed.slice(-8)}-${packed.length}`;
}

/** Stores a run that is nobody's work, if the address cannot hold it through a reload. */
export function saveForAddress(workspace: Workspace, shown: Shown): Workspace {
  if (shown.work || shown.series === 'served' || isLinkable(shown)) return workspace;
  const [id, at] = [storedIdOf(shown), Date.now()];
  const { lab, run } = shown;
  const item = { lab: lab.id, title: run.title, at, expires: at + LINGERING_MILLISECONDS };
  return keep(workspace, { kind: 'work', id, item }, contentsOf(id, shown));
}

export function rename(workspace: Workspace, id: string, title: string): Workspace {
  const { shelves, session } = workspace;
  const work = shelves.work.get(id);
  if (!work || title === '') return workspace;
  const isOpen = session?.shown.work?.id === id;
  return {
    ...keep(workspace, { kind: 'work', id, item: { ...work, title } }),
    session: isOpen ? { ...session, shown: titled(session.shown, title) } : session,
  };
}

export function forget(workspace: Workspace, id: string): Workspace {
  const work = workspace.shelves.work.get(id);
  if (!work) return workspace;
  const item = { ...work, expires: Date.now() + LINGERING_MILLISECONDS };
  return discard(workspace, { kind: 'work', id, item }, `“${work.title}” is forgotten.`);
}
