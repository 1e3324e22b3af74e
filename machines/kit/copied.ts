/**
 * A copy of a small object and of all that it holds, with the same classes and the same aliases.
 * What is frozen never changes, and so is shared.
 */
export function copied<Value>(value: Value, twins = new Map<unknown, unknown>()): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (twins.has(value)) return twins.get(value) as Value;
  const isFlat = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
  const prototype = Object.getPrototypeOf(value) as object;
  const twin = isFlat ? structuredClone(value) : (Object.create(prototype) as object);
  twins.set(value, twin);
  for (const key of isFlat ? [] : Reflect.ownKeys(value)) {
    const member = Object.getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
    if ('value' in member) member.value = copied<unknown>(member.value, twins);
    Object.defineProperty(twin, key, member);
  }
  return twin as Value;
}
