import type { Place } from '../../../../machines/kit/input-error.ts';

/** Gives the line of each offset in a text, for offsets that never go back. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => Place {
  let [line, nextBreak] = [firstLine, text.indexOf('\n')];
  return (offset) => {
    while (nextBreak >= 0 && nextBreak < offset) {
      line += 1;
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    return { line };
  };
}
