import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import { isBulk } from '../../workspace/storage/kinds.ts';
import type { Storage, StoredRecord } from '../../workspace/storage/records.ts';

const NAME = 'chalkstep';
const STORES = ['shelves', 'bulk'];

const storeOf = (key: string): string => (isBulk(key.split(':')[0] ?? '') ? 'bulk' : 'shelves');

let opened: Promise<IDBPDatabase> | undefined;
const connect = async (): Promise<IDBPDatabase> =>
  (opened ??= openDB(NAME, 1, {
    upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
    // Safari may drop the connection of a tab that was in the background.
    terminated: () => (opened = undefined),
  }));
/**
 * A browser may clear what it has not promised to keep. Firefox asks the user, so this waits for
 * work worth keeping.
 */
const WORTH_KEEPING = /^(contents|draft|lesson|program):/;
let hasAsked = false;

function askToPersist(records: readonly StoredRecord[]): void {
  if (hasAsked || !records.some(([key]) => WORTH_KEEPING.test(key))) return;
  hasAsked = true;
  // Only a secure page has `navigator.storage`.
  if (isSecureContext && window === top) void navigator.storage.persist();
}

const otherTabs = new BroadcastChannel(NAME);

export const browserStorage: Storage = {
  async load() {
    const { store } = (await connect()).transaction('shelves');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index): StoredRecord => [key as string, values[index]]);
  },
  read: async (key): Promise<unknown> => (await connect()).get(storeOf(key), key),
  async write(records) {
    const transaction = (await connect()).transaction(STORES, 'readwrite');
    const requests = records.map(([key, value]) => {
      const store = transaction.objectStore(storeOf(key));
      return value === undefined ? store.delete(key) : store.put(value, key);
    });
    // Left to commit by itself, it would wait for this page, and a reload would abort it.
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
    askToPersist(records);
    otherTabs.postMessage(records.filter(([key]) => storeOf(key) === 'shelves'));
  },
  listen(hear) {
    otherTabs.onmessage = ({ data }: MessageEvent<StoredRecord[]>) => hear(data);
  },
  released: {
    entries() {
      try {
        return Object.entries<string>(localStorage);
      } catch {
        // A browser that withholds its storage has nothing in it.
        return [];
      }
    },
    remove: (key) => localStorage.removeItem(key),
  },
};
