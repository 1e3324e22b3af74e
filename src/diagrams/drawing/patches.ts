import { outlineOf } from './shape.ts';

/**
 * For each kind of square, a path that covers just those, measured in squares. Neighbours in a row
 * make one strip, and a square with none joins a strip down its column: in a maze, half as many.
 */
export function outlinesOf(
  rows: number,
  cols: number,
  kindAt: (row: number, col: number) => string | undefined,
): Map<string, string> {
  const kinds: (string | undefined)[] = [];
  for (let row = 0; row < rows; row += 1)
    for (let col = 0; col < cols; col += 1) kinds.push(kindAt(row, col));

  const outlines = new Map<string, string>();
  /** By column: the first row below its last upright strip. */
  const covered = new Array<number>(cols).fill(0);
  for (let row = 0; row < rows; row += 1)
    for (let col = 0; col < cols; col += 1) {
      const at = row * cols + col;
      const kind = kinds[at];
      if (!kind) continue;
      let width = 1;
      let height = 1;
      while (col + width < cols && kinds[at + width] === kind) width += 1;
      if (width === 1) {
        if (row < (covered[col] ?? 0)) continue;
        while (kinds[at + height * cols] === kind) height += 1;
        covered[col] = row + height;
      }
      const strip = outlineOf({ x: col, y: row, width, height });
      outlines.set(kind, (outlines.get(kind) ?? '') + strip);
      col += width - 1;
    }
  return outlines;
}
