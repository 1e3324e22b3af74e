/** Three faces with the same widths, one of which every system has, Word included. */
export const FONT_FAMILY = "Arial, 'Liberation Sans', Helvetica, sans-serif";
export const FONT_SIZE = 15;
/** The smallest text of a diagram, in a figure's units. A scene's room is measured for it. */
export const SMALL_FONT_SIZE = 14;

/** Their advance widths for U+0020 to U+007E, in thousandths of the font size. */
// prettier-ignore
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
  556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
  1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
  667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
  333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
  556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/** Bold is at most about this much wider. */
export const BOLD = 1.1;

/** A text's width without a browser, so that Node and the page lay a figure out alike. */
export function textWidth(text: string, size = FONT_SIZE): number {
  let width = 0;
  for (let at = 0; at < text.length; at += 1) {
    const code = text.codePointAt(at) ?? 0;
    if (code > 0xffff) at += 1;
    width += WIDTHS[code - 0x20] ?? (code < 0x1100 ? 650 : code < 0x10000 ? 1000 : 1250);
  }
  return (width * size) / 1000;
}

/** The text, or as much as fits in `room` with an ellipsis. */
export function fitted(text: string, room: number, size = FONT_SIZE): string {
  if (textWidth(text, size) <= room + 0.01) return text;
  let kept = '';
  for (const character of text) {
    if (textWidth(`${kept}${character}…`, size) > room) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Breaks text into lines no wider than `room`: at spaces where it can, and anywhere where it must. */
export function wrapped(text: string, room: number, widthOf: (text: string) => number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(/\s*\S+/g) ?? []) {
      for (const piece of widthOf(word) > room ? Array.from(word) : [word]) {
        const line = lines.pop() ?? '';
        lines.push(
          ...(line === '' || widthOf(line + piece) <= room
            ? [line + piece]
            : [line, piece.trimStart()]),
        );
      }
    }
    return lines;
  });
}
