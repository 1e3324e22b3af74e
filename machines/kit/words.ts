/** `1234567` as `1,234,567`, whatever the machine's locale. */
export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 square`, `2 squares`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b or c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** The first `most` items and a count of the rest, which is never `1 more`. */
export function someOf(items: readonly string[], conjunction?: 'and' | 'or', most = 8): string {
  const rest = items.length - most;
  return listed(rest > 1 ? [...items.slice(0, most), `${rest} more`] : items, conjunction);
}

/** At most `length` characters, ending in an ellipsis where some were cut. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = Array.from(text.slice(0, length * 2 + 1));
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}

/** A piece of the user's text, made short and safe enough to stand inside a message. */
export function quoted(text: string): string {
  return JSON.stringify(shortened(text, 40));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
