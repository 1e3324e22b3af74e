import type { Size } from '../../diagrams/drawing/shape.ts';
import { PRINT } from '../../diagrams/drawing/theme.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';

// The measures that every format shares, in points.

export const MARGIN = 48;
/** Nothing in a report is smaller, in a figure or out of one. */
export const LEAST_TEXT = 8;
export const SIZES = {
  title: 22,
  author: 13,
  heading1: 16,
  heading2: 12.5,
  body: 10.5,
  caption: 10,
  folio: 9,
  cell: 8.5,
  code: 8.5,
  inset: LEAST_TEXT,
} as const;
export const CELL_PADDING = 4;
export const INSET_PADDING = 3;
/** The width of a character of fixed width, as a share of its size. */
export const MONO_WIDTH = 0.603;

/** A4. */
export function pageSize(isTurned: boolean): Size {
  return isTurned ? { width: 842, height: 595 } : { width: 595, height: 842 };
}

export function textRoom(isTurned: boolean): Size {
  const { width, height } = pageSize(isTurned);
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

export interface Inks {
  readonly rule: string;
  readonly head: string;
  /** Behind white text: a failed row's verdict, and what differs. It is dark in greyscale too. */
  readonly failure: string;
  readonly failedRow: string;
}

export function inksOf(theme: Theme): Inks {
  const shared = { rule: '#888888', head: '#eeeeee' };
  return theme === PRINT
    ? { ...shared, failure: '#000000', failedRow: '#dddddd' }
    : { ...shared, failure: '#9c1c15', failedRow: '#f9d6d2' };
}
