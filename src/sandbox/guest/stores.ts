import { itemOf } from './heap.ts';
import type { Heap } from './heap.ts';
import type { Log } from './log.ts';
import { ABSENT, proxyTargets, typeOf } from './reading.ts';

/** A member that a statement is going to store to, or has. Without `key`, it is all of the object. */
export interface Store {
  readonly object: object;
  readonly key: string | number | undefined;
  /** What the trace has there. */
  known: unknown;
  isRecorded: boolean;
}

const { is } = Object;

export function storeTo(given: object, key: unknown): Store | undefined {
  const object = proxyTargets.get(given) ?? given;
  if (typeof key === 'symbol') return undefined;
  // To learn which member an object names would run its `toString`.
  if (key === undefined || (key !== null && (typeof key === 'object' || typeof key === 'function')))
    return { object, key: undefined, known: ABSENT, isRecorded: false };
  const index = Number(key) >>> 0;
  const isIndex = index === key || String(index) === key;
  const isItem = isIndex && (Array.isArray(object) || typeOf(object).kind === 'list');
  const name = isItem ? index : `${key as string}`;
  return { object, key: name, known: itemOf(object, name), isRecorded: false };
}

/** A call may have changed what its caller is yet to store to. */
export function lookAgain(stores: readonly Store[]): void {
  for (const store of stores)
    if (store.key !== undefined) store.known = itemOf(store.object, store.key);
}

/**
 * Records the stores that have happened. In the middle of a statement, those are the ones that have
 * changed something; at its end, all of them.
 */
export function recordStores(
  stores: readonly Store[],
  isOver: boolean,
  heap: Heap,
  log: Log,
): void {
  for (let index = 0; index < stores.length; index += 1) {
    const store = stores[index] as Store;
    const { object, key } = store;
    const known = heap.find(object);
    if (!known) continue;
    if (key === undefined) {
      heap.adopt(object, known);
      continue;
    }
    const value = itemOf(object, key);
    if (is(value, store.known) && (!isOver || store.isRecorded || value === ABSENT)) continue;
    store.known = value;
    store.isRecorded = true;
    if (known.kind !== 'list') heap.write(known.id, key, value);
    else if (!heap.isShort(object as unknown[], known)) continue;
    else if (key === 'length') log.change(['resize', known.id, value as number]);
    else heap.write(known.id, key, value);
  }
}
