/** One pattern of several that follow each other, or that stand on either side of `between`. */
export function joined(parts: readonly RegExp[], flags: string, between = ''): RegExp {
  return new RegExp(parts.map(({ source }) => source).join(between), flags);
}

/** A group that matches any of some words. */
export const anyOf = (...lists: string[]): string => `(?:${lists.join(' ').split(' ').join('|')})`;
