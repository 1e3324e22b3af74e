import type { Known } from './heap.ts';
import { ABSENT, proxyTargets } from './reading.ts';
import type { Recorder } from './recorder.ts';

type Method = (this: unknown, ...values: unknown[]) => unknown;

const { apply } = Reflect;
const { defineProperty } = Object;
const TYPED_ARRAY = Object.getPrototypeOf(Int8Array.prototype) as object;
/** A search of a text costs far less for each letter than one of a list does for each item. */
const LETTERS_AN_ITEM = 16;

/** Puts a function in the place of some built-in ones. Every way of calling them then goes through it. */
export function replace(
  owner: object,
  names: string,
  make: (original: Method, name: string) => Method,
): void {
  for (const name of names.split(' ')) {
    const original = (owner as Record<string, Method | undefined>)[name];
    if (!original) continue;
    const value = make(original, name);
    defineProperty(value, 'name', { value: name });
    defineProperty(value, 'length', { value: original.length });
    defineProperty(owner, name, { value });
  }
}

/** Has the built-ins that go through a whole list or text count that as work. */
export function countWork(recorder: Recorder): void {
  const counting = (amount: (self: unknown, result: unknown) => number) => (original: Method) =>
    function (this: unknown, ...values: unknown[]): unknown {
      const result = apply(original, this, values);
      recorder.work(amount(this, result));
      return result;
    };
  const size = (value: unknown): number => {
    if (typeof value === 'string') return value.length / LETTERS_AN_ITEM;
    return Array.isArray(value) && !proxyTargets.has(value) ? value.length : 0;
  };
  const [ofSelf, ofResult] = [counting(size), counting((_, result) => size(result))];
  replace(Array.prototype, 'includes indexOf lastIndexOf join reverse sort toSorted', ofSelf);
  replace(Array.prototype, 'slice concat flat toReversed', ofResult);
  replace(String.prototype, 'includes indexOf lastIndexOf split replaceAll', ofSelf);
  replace(Object, 'keys values entries', ofResult);
  replace(Array, 'from', ofResult);
  replace(JSON, 'stringify', ofResult);
}

/** Has the built-ins that change an object record what they changed. No others can change one. */
export function followChanges({ stack }: Recorder): void {
  const { heap, log } = stack;
  type Change = (known: Known, self: never, values: unknown[], before: number) => void;
  const whole: Change = (known, self) => heap.adopt(self, known);
  const following =
    (change: Change, isStatic = false) =>
    (original: Method): Method =>
      function (this: unknown, ...values: unknown[]): unknown {
        const given = (isStatic ? values[0] : this) as unknown[];
        const target = proxyTargets.get(given);
        const self = (target ?? given) as unknown[];
        if (!heap.find(self)) return apply(original, this, values);
        stack.settle(false);
        const before = Array.isArray(self) ? self.length : -1;
        const result = apply(original, this, values);
        const known = heap.find(self);
        if (known) (target ? whole : change)(known, self as never, values, before);
        return result;
      };
  /** `where` gives the position of the change, and how many items came in. */
  const splicing =
    (where: (values: unknown[], before: number) => [number, number]): Change =>
    (known, list: unknown[], values, before) => {
      if (before < 0) return heap.adopt(list, known);
      if (!heap.isShort(list, known)) return;
      const [start, count] = where(values, before);
      const removed = before + count - list.length;
      const added = heap.packAll(values.slice(values.length - count));
      if (removed + count > 0) log.change(['splice', known.id, start, removed, added], 1 + count);
    };
  const startOf = (given: unknown, length: number): number => {
    const start = Math.trunc(Number(given)) || 0;
    return start < 0 ? Math.max(0, length + start) : Math.min(start, length);
  };
  const SPLICES: Record<string, Change> = {
    push: splicing((values, before) => [before, values.length]),
    pop: splicing((_, before) => [Math.max(0, before - 1), 0]),
    shift: splicing(() => [0, 0]),
    unshift: splicing((values) => [0, values.length]),
    splice: splicing((values, before) => [
      startOf(values[0], before),
      Math.max(0, values.length - 2),
    ]),
  };
  const putting =
    (value: (values: unknown[]) => unknown): Change =>
    (known, _, values) => {
      const [key, put] = [heap.pack(values[0] === 0 ? 0 : values[0]), value(values)];
      log.change(put === ABSENT ? ['put', known.id, key] : ['put', known.id, key, heap.pack(put)]);
    };

  for (const [name, change] of Object.entries(SPLICES))
    replace(Array.prototype, name, following(change));
  replace(Array.prototype, 'sort reverse fill copyWithin', following(whole));
  replace(TYPED_ARRAY, 'set sort reverse fill copyWithin', following(whole));
  replace(Map.prototype, 'set', following(putting((values) => values[1])));
  replace(Set.prototype, 'add', following(putting((values) => (values[0] === 0 ? 0 : values[0]))));
  for (const { prototype } of [Map, Set]) {
    replace(prototype, 'delete', following(putting(() => ABSENT)));
    replace(prototype, 'clear', following(whole));
  }
  const setters = Object.getOwnPropertyNames(Date.prototype).filter((name) =>
    name.startsWith('set'),
  );
  replace(Date.prototype, setters.join(' '), following(whole));
  replace(Object, 'assign defineProperty defineProperties', following(whole, true));
  replace(Reflect, 'set defineProperty deleteProperty', following(whole, true));
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Real, [target, handler]: [object, object]) {
      const proxy = new Real(target, handler);
      proxyTargets.set(proxy, proxyTargets.get(target) ?? target);
      return proxy;
    },
  });
}
