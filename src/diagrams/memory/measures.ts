import { fitted, textWidth } from '../drawing/font.ts';

/** Boxes stand on a grid of this size, and arrows run along the middles of its squares. */
export const GRID = 8;
export const ROW = 24;
/** A line of text that has no box. */
export const LINE = 16;
export const MARGIN = 8;
/** Between two structures: three lanes for arrows. */
export const GAP = 24;
const WIDEST_VALUE = 168;
export const WIDEST_LABEL = 192;

const PADDING = 8;
/** What changed is bold, and must fit the same box. Digits are as wide either way. */
const boldness = (text: string): number => (/[a-z]/i.test(text) ? 1.07 : 1);

export const snapped = (length: number): number => Math.ceil(length / GRID) * GRID;

export const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The width of a box for any of some texts. */
export function widthFor(texts: readonly string[], most = WIDEST_VALUE): number {
  let widest = 0;
  for (const text of texts) widest = Math.max(widest, textWidth(text) * boldness(text));
  return Math.min(most, snapped(widest + PADDING));
}

export const cutFor = (text: string, width: number): string =>
  fitted(text, (width - PADDING + 1) / boldness(text));
