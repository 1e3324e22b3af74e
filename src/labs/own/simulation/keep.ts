import { MAX_NESTING } from '../../../../machines/kit/limits.ts';
import { isActor } from '../values.ts';

type Fields = Record<string, unknown>;

const copyable = new WeakMap<object, boolean>();

/**
 * A copy of a context that later changes in place cannot reach. Whatever equals its part of
 * `earlier`, the copy before, is shared with it. `spend` hears how many values are looked at.
 */
export function keep<Value>(
  context: Value,
  earlier?: unknown,
  spend?: (values: number) => void,
): Value {
  const seen = new Map<object, unknown>();
  const copy = (value: unknown, old: unknown, nesting: number): unknown => {
    if (typeof value !== 'object' || value === null || nesting > MAX_NESTING) return value;
    if (seen.has(value)) return seen.get(value);
    const inner = (item: unknown, was?: unknown): unknown => copy(item, was, nesting + 1);
    const remember = <Made>(made: Made): Made => (seen.set(value, made), made);

    if (value instanceof Map || value instanceof Set) {
      spend?.(value.size);
      // Keys and members are found by identity, so they stay as they are.
      if (value instanceof Set) return remember(new Set(value));
      const made = remember(new Map<unknown, unknown>());
      for (const [key, item] of value) made.set(key, inner(item));
      return made;
    }
    if (Array.isArray(value)) {
      spend?.(value.length);
      const made = remember<unknown[]>([]);
      const was = Array.isArray(old) ? (old as unknown[]) : undefined;
      for (const item of value) made.push(inner(item, was?.[made.length]));
      const isSame = was?.length === made.length && made.every((item, at) => item === was[at]);
      return isSame ? remember(was) : made;
    }
    if (isActor(value) || !isCopyable(value)) return value;
    const kind = Object.getPrototypeOf(value) as object | null;
    const made = remember(Object.create(kind) as Fields);
    const was = old && Object.getPrototypeOf(old) === kind ? (old as Fields) : undefined;
    const keys = Object.keys(value);
    spend?.(keys.length);
    for (const key of keys) made[key] = inner((value as Fields)[key], was?.[key]);
    const isSame =
      was &&
      Object.keys(was).length === keys.length &&
      keys.every((key) => key in was && made[key] === was[key]);
    return isSame ? remember(was) : made;
  };
  return copy(context, earlier, 0) as Value;
}

/** A built-in such as a `Date`, or an object with `#` fields, holds what no copy can. */
function isCopyable(value: object): boolean {
  const kind = Object.getPrototypeOf(value) as object | null;
  if (kind === null || kind === Object.prototype) return true;
  if (!copyable.has(kind))
    copyable.set(kind, !/\[native code\]|\.#/.test(String(kind.constructor)) && isCopyable(kind));
  return copyable.get(kind) === true;
}
