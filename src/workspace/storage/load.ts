import { keyOf } from './kinds.ts';
import type { BulkKind, Change, Item } from './kinds.ts';
import { changeOf, recordOf } from './records.ts';
import type { Storage } from './records.ts';
import { EMPTY_SHELVES, keep, shelved } from './shelves.ts';
import type { Shelves, Stock } from './shelves.ts';
import { fromVersionOne, RELEASED_PREFIX } from './version-one.ts';

/** Reads the shelves. What cannot be read is left in the storage as it is, and counted. */
export async function loadStock(storage: Storage): Promise<{ stock: Stock; unread: number }> {
  // A browser that withholds its storage has nothing to bring back; the first write says so.
  const found = (await storage.load().catch(() => [])).map(changeOf);
  const released = storage.released
    .entries()
    .filter(([key]) => key.startsWith(RELEASED_PREFIX))
    .map(([key, json]) => ({ key, changes: fromVersionOne(key, json) }));
  const moving = released.flatMap(({ changes }) => changes ?? []);
  const unmoved: Change[] = [];
  try {
    if (moving.length > 0) await storage.write(moving.map(recordOf));
    for (const { key, changes } of released) if (changes) storage.released.remove(key);
  } catch {
    unmoved.push(...moving);
  }
  const shelves = shelved(EMPTY_SHELVES, [...found.filter((one) => !!one), ...moving]);
  return {
    stock: keep({ shelves, unsaved: new Map() }, ...unmoved, ...expired(shelves)),
    unread: [...found, ...released.map(({ changes }) => changes)].filter((one) => !one).length,
  };
}

/** Removes the work whose time is up, and the files that only it needed. */
function expired({ work }: Shelves): Change[] {
  const isOver = ({ expires = Infinity }: Item<'work'>): boolean => expires < Date.now();
  const needed = new Set([...work.values()].filter((one) => !isOver(one)).map(({ file }) => file));
  return [...work]
    .filter(([, one]) => isOver(one))
    .flatMap(([id, { file }]): Change[] => [
      { kind: 'work', id, item: undefined },
      { kind: 'contents', id, item: undefined },
      { kind: 'edits', id, item: undefined },
      { kind: 'breakpoints', id, item: undefined },
      ...(file && !needed.has(file) ? [{ kind: 'file', id: file, item: undefined } as const] : []),
    ]);
}

export async function readBulk<Of extends BulkKind>(
  { unsaved, storage }: Stock & { readonly storage: Storage },
  kind: Of,
  id: string,
): Promise<Item<Of> | undefined> {
  const key = keyOf({ kind, id });
  const change =
    unsaved.get(key) ?? changeOf([key, await storage.read(key).catch(() => undefined)]);
  return change?.item as Item<Of> | undefined;
}
