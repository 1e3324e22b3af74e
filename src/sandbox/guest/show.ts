// This file runs inside QuickJS.

const [MOST_PARTS, MOST_LETTERS] = [6, 60];

/** A value in a few words. It reads no getter, so it runs none of the student's code. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > MOST_LETTERS ? `${value.slice(0, MOST_LETTERS)}…` : value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Set || value instanceof Map)
    return `${value instanceof Set ? 'Set' : 'Map'}(${value.size})`;
  const length =
    Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).length : undefined;
  if (depth === 0) return length === undefined ? '{…}' : '[…]';
  const keys = length === undefined ? Object.keys(value) : undefined;
  const count = length ?? keys?.length ?? 0;
  let [text, shown] = ['', 0];
  for (; shown < count && shown < MOST_PARTS && text.length < MOST_LETTERS / 2; shown += 1) {
    const key = keys?.[shown];
    const part: unknown =
      key === undefined
        ? (value as unknown[])[shown]
        : Object.getOwnPropertyDescriptor(value, key)?.value;
    text += `${shown ? ', ' : ''}${key === undefined ? '' : `${key}: `}${show(part, depth - 1)}`;
  }
  if (keys) return `{${text}${shown < count ? ', …' : ''}}`;
  return `[${text}${shown < count ? `, … ${count} in all` : ''}]`;
}
