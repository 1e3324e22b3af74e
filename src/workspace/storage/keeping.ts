import type { Workspace } from '../context.ts';
import { keyOf } from './kinds.ts';
import type { Change, ShelfKind } from './kinds.ts';
import { keep, shelved } from './shelves.ts';

const NOT_SAVED =
  "The browser's storage is full or switched off, so your latest changes will not survive a reload. Save them as files.";

export function confirmSaved(workspace: Workspace, changes: readonly Change[]): Workspace {
  const unsaved = new Map([...workspace.unsaved].filter(([, one]) => !changes.includes(one)));
  if (unsaved.size > 0 || !workspace.isStorageFailing) return { ...workspace, unsaved };
  const notice = workspace.notice?.text === NOT_SAVED ? undefined : workspace.notice;
  return { ...workspace, unsaved, notice, isStorageFailing: false };
}

/** A course page's frame often has no storage, and its address holds all that it shows. */
export function admitNotSaved(workspace: Workspace): Workspace {
  if (workspace.mode.name === 'embed') return workspace;
  return { ...workspace, isStorageFailing: true, notice: { text: NOT_SAVED, isError: true } };
}

/** Takes another tab's changes. One of our own that is on its way will be the later. */
export function hear(workspace: Workspace, changes: readonly Change[]): Workspace {
  const news = changes.filter((change) => !workspace.unsaved.has(keyOf(change)));
  return { ...workspace, shelves: shelved(workspace.shelves, news) };
}

/** Removes an item, or puts another in its place, and offers to undo that. */
export function discard(workspace: Workspace, change: Change, text: string): Workspace {
  const { shelves, notice } = workspace;
  const item = shelves[change.kind as ShelfKind].get(change.id);
  const undo = { change: { ...change, item } as Change, earlier: notice?.undo && notice };
  return { ...keep(workspace, change), notice: { text, isError: false, undo } };
}

export function restore(workspace: Workspace): Workspace {
  const undo = workspace.notice?.undo;
  return undo ? { ...keep(workspace, undo.change), notice: undo.earlier } : workspace;
}
