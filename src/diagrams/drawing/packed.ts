import { textWidth } from './font.ts';

/** Joins items into lines, as many to a line as fit. No item is divided. */
export function packed(items: readonly string[], joint: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}${joint}${item}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines.splice(-1, 1, longer);
    else lines.push(item);
  }
  return lines;
}
