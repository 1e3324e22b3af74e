// What Node has and QuickJS lacks, as far as a first course uses it.

export function structuredClone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === 'function') throw new TypeError('a function cannot be cloned');
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (copies.has(value)) return copies.get(value);
  const cloned = (part: unknown): unknown => structuredClone(part, copies);
  const copy = Array.isArray(value)
    ? new Array<unknown>(value.length)
    : value instanceof Map
      ? new Map<unknown, unknown>()
      : value instanceof Set
        ? new Set<unknown>()
        : {};
  copies.set(value, copy);
  if (copy instanceof Map)
    for (const [key, part] of value as typeof copy) copy.set(cloned(key), cloned(part));
  else if (copy instanceof Set) for (const part of value as typeof copy) copy.add(cloned(part));
  else for (const [key, part] of Object.entries(value)) Reflect.set(copy, key, cloned(part));
  return copy;
}

/** A number as it is written in the United States, which is the only locale here. */
export function toLocaleString(
  this: number,
  _locale?: unknown,
  { minimumFractionDigits: least = 0, maximumFractionDigits: most = Math.max(3, least) } = {},
): string {
  const [whole = '', fraction = ''] = this.toFixed(most).split('.');
  const digits = fraction.replace(/0+$/, '').padEnd(least, '0');
  return `${whole.replace(/\B(?=(\d{3})+$)/g, ',')}${digits && `.${digits}`}`;
}
