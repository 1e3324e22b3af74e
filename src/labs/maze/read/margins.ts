import { TAB_STOP } from '../../../text/indentation.ts';
import { checkSize } from './sheet.ts';
import type { Line, Row } from './sheet.ts';

/**
 * A drawing without the indentation that all its rows share. A narrow margin may be a corridor, so
 * it is dropped only beside a wall, where no path could use it.
 */
export function unindented(grid: readonly Line[]): Line[] | undefined {
  const filled = grid.map(({ text }) => text).filter((text) => text.trim() !== '');
  const isSize = (text: string): boolean => /^\d+( \d+)*$/.test(text.trimEnd());
  const drawn = filled.filter((text, index) => index > 3 || !isSize(text) || /^[01]{3}/.test(text));
  const indent = drawn.reduce((least, text) => Math.min(least, text.search(/\S/)), Infinity);
  const edge = drawn.map((text) => text.charAt(indent));
  const isWalled =
    edge.filter((sign) => sign !== edge[0]).length <= 1 && /[#%+X@*█1]/i.test(edge[0] ?? '');
  if (drawn.length === 0 || indent < (isWalled ? 2 : TAB_STOP)) return undefined;
  const margin = new RegExp(`^ {0,${indent}}`);
  return grid.map(({ text, number }) => ({ text: text.replace(margin, ''), number, indent }));
}

/** Spaces at the rows' ends are squares where they, and only they, make the rows equally wide. */
export function withOpenEnds(lines: readonly Line[], rows: readonly Row[]): Row[] | undefined {
  const widths = rows.map(({ cells }, index) => {
    const text = lines[index]?.text ?? '';
    const end = text.slice(text.trimEnd().length);
    return cells.length + (end.includes('\t') ? 0 : end.length);
  });
  const [width = 0] = widths;
  const areEqual = (numbers: readonly number[]): boolean => new Set(numbers).size === 1;
  if (!areEqual(widths) || areEqual(rows.map(({ cells }) => cells.length))) return undefined;
  checkSize(width, 'columns');
  return rows.map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, col) => row.cells[col] ?? ' '),
  }));
}
