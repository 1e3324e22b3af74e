import * as z from 'zod/mini';
import { BUNDLED_FEATURES } from '../../labs/bundled-features.ts';
import { Store } from '../../ui/store.ts';
import { newId, Shelf } from '../shelf.ts';

export interface FeatureFile {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly isBundled: boolean;
}

/** The user's own features, and the bundled ones that they have edited, under the bundled name. */
export const drafts = new Shelf('draft', z.object({ name: z.string(), text: z.string() }));
export const chosenFile = new Store<{ id?: string }>({});

export function allFiles(items = drafts.state.items): FeatureFile[] {
  const own = [...items].filter(([id]) => !BUNDLED_FEATURES.some(({ name }) => name === id));
  return [
    ...own.map(([id, draft]) => ({ id, ...draft, isBundled: false })),
    ...BUNDLED_FEATURES.map(({ name, text }) => ({
      id: name,
      name,
      text: items.get(name)?.text ?? text,
      isBundled: true,
    })),
  ];
}

/** The file last chosen; else the latest draft; else the first of the lab on the page. */
export function currentFile(
  files: readonly FeatureFile[],
  id: string | undefined,
  lab: string,
): FeatureFile {
  const wanted =
    files.find((file) => file.id === id) ??
    files.findLast((file) => drafts.state.items.has(file.id)) ??
    files.find(({ name }) => name.startsWith(`features/${lab}/`));
  return wanted ?? (files[0] as FeatureFile);
}

export function addDraft(stem: string, text: string): void {
  const names = allFiles().map(({ name }) => name);
  let name = `${stem}.feature`;
  for (let number = 2; names.includes(name); number += 1) name = `${stem}-${number}.feature`;
  const id = newId();
  drafts.put(id, { name, text });
  chosenFile.set({ id });
}
