import type { Type } from '../../trace/trace.ts';

// Nothing here runs a getter, a trap or any other code of the user's.

/** What a variable or a field holds when it is not there. */
export const ABSENT = Symbol('absent');

/** A value that is shown as a word. */
export class Word {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

export type PrivateReader = readonly [name: string, read: (object: object) => unknown[]];

/** By class, and by its prototype. */
export const privateReaders = new WeakMap<object, readonly PrivateReader[]>();
export const proxyTargets = new WeakMap<object, object>();
/** Fields that no property holds: the scopes that a function keeps, and a scope's variables. */
export const hiddenFields = new WeakMap<object, () => unknown[]>();
export const hiddenTypes = new WeakMap<object, Type>();

const { getOwnPropertyDescriptor, keys } = Object;
const getPrototypeOf = Object.getPrototypeOf as (object: object) => object | null;
const { apply } = Reflect;
const [GETTER, SETTER] = [new Word('getter'), new Word('setter')];
const TYPED_ARRAY = getPrototypeOf(Int8Array.prototype) as object;
/** An event emitter's own, which code that is not recorded changes. */
const UNFOLLOWED = /^_(events|eventsCount|maxListeners)$/;
const LISTS = new Map<object, Type['kind']>([
  [Array.prototype, 'list'],
  [TYPED_ARRAY, 'list'],
  [Map.prototype, 'map'],
  [Set.prototype, 'set'],
]);

function* chainOf(start: object | null): Generator<object> {
  for (let one = start; one && !proxyTargets.has(one); one = getPrototypeOf(one)) yield one;
}

/** A data property, of an object or of its prototypes. */
export function inherited(object: object | null, key: string | symbol): unknown {
  for (const one of chainOf(object)) {
    const found = getOwnPropertyDescriptor(one, key);
    if (found) return found.value;
  }
  return undefined;
}

const nameOf = (value: unknown): string | undefined => {
  const name = typeof value === 'function' && inherited(value, 'name');
  return typeof name === 'string' && name !== '' ? name : undefined;
};

const types = new WeakMap<object, Type>();
const PLAIN: Type = { name: 'Object', kind: 'object' };

export function typeOfInstances(prototype: object | null): Type {
  if (!prototype) return PLAIN;
  let type = types.get(prototype);
  if (type) return type;
  const tag = inherited(prototype, Symbol.toStringTag);
  const isIterator = typeof tag === 'string' && /Generator|Iterator/.test(tag);
  const name = isIterator ? tag : (nameOf(inherited(prototype, 'constructor')) ?? 'Object');
  const kind = [...chainOf(prototype)].map((one) => LISTS.get(one)).find(Boolean) ?? 'object';
  types.set(prototype, (type = { name, kind }));
  return type;
}

export function typeOf(object: object): Type {
  if (proxyTargets.has(object)) return { name: 'Proxy', kind: 'object' };
  if (typeof object === 'function')
    return { name: nameOf(object) ?? 'anonymous', kind: 'function' };
  return hiddenTypes.get(object) ?? typeOfInstances(getPrototypeOf(object));
}

const readersByPrototype = new WeakMap<object, PrivateReader[]>();

function readersOf(object: object): readonly PrivateReader[] {
  const start = typeof object === 'function' ? object : getPrototypeOf(object);
  if (!start) return [];
  let readers = readersByPrototype.get(start);
  if (!readers) {
    readers = [...chainOf(start)].flatMap((one) => privateReaders.get(one) ?? []);
    readersByPrototype.set(start, readers);
  }
  return readers;
}

export function fieldOf(object: object, key: string): unknown {
  const found = getOwnPropertyDescriptor(object, key);
  if (found) return 'value' in found ? found.value : found.get ? GETTER : SETTER;
  if (key[0] === '#')
    for (const [name, read] of readersOf(object))
      if (name === key) for (const value of read(object)) return value;
  return ABSENT;
}

/** Names and values in turn. `items` is how many of its keys are a list's positions. */
export function fieldsOf(object: object, items: number): unknown[] {
  const target = proxyTargets.get(object);
  if (target) return ['target', target];
  const pairs = hiddenFields.get(object)?.() ?? [];
  const add = (name: string, value: unknown): void => {
    pairs[pairs.length] = name;
    pairs[pairs.length] = value;
  };
  if (hiddenTypes.has(object)) return pairs;
  const names = keys(object);
  for (let index = items; index < names.length; index += 1) {
    const name = names[index] as string;
    if (name[0] !== '_' || !UNFOLLOWED.test(name)) add(name, fieldOf(object, name));
  }
  const readers = readersOf(object);
  for (let index = readers.length - 1; index >= 0; index -= 1) {
    const [name, read] = readers[index] as PrivateReader;
    for (const value of read(object)) add(name, value);
  }
  const message = object instanceof Error && getOwnPropertyDescriptor(object, 'message');
  if (message && !message.enumerable) add('message', message.value);
  if (getPrototypeOf(object) === Date.prototype)
    add('time', new Word(String((object as Date).toJSON())));
  if (getPrototypeOf(object) === RegExp.prototype)
    add('pattern', new Word(RegExp.prototype.toString.call(object)));
  return pairs;
}

/* eslint-disable @typescript-eslint/unbound-method -- a subclass may have its own */
const [eachEntry, eachMember] = [Map.prototype.forEach, Set.prototype.forEach];
/* eslint-enable @typescript-eslint/unbound-method */

/** A set's members, or a map's keys and values in turn. */
export function membersOf(object: object, kind: 'map' | 'set'): unknown[] {
  const all: unknown[] = [];
  const add = (value: unknown, key: unknown): void => {
    if (kind === 'map') all[all.length] = key;
    all[all.length] = value;
  };
  try {
    apply(kind === 'map' ? eachEntry : eachMember, object, [add]);
  } catch {
    // A subclass's prototype inherits from Map, and is none.
  }
  return all;
}
