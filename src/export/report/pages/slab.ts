import type { Figure } from '../../../diagrams/drawing/figure.ts';
import { wrapped } from '../../../diagrams/drawing/font.ts';
import type { Box, Point } from '../../../diagrams/drawing/shape.ts';
import type { Fonts, Style } from '../../render/fonts.ts';

export interface Type {
  readonly style: Style;
  readonly size: number;
}

/** Something on a page, in points. A text stands at its baseline's start. */
export type Mark =
  | ({ readonly kind: 'text'; readonly text: string; readonly ink?: string } & Point & Type)
  | ({ readonly kind: 'fill' | 'rule'; readonly ink: string } & Box)
  | ({ readonly kind: 'figure'; readonly figure: Figure } & Box);

/** A strip across the page that is never broken: a line of text or of a table's row, or a figure. */
export interface Slab {
  readonly height: number;
  /** Measured from the strip's own corner. */
  readonly marks: readonly Mark[];
  /** The space above it, unless it starts a page. */
  readonly before?: number;
  /** Whether the next must follow on the same page. */
  readonly keeps?: boolean;
  readonly isTurned?: boolean;
  /** The header of its table, which stands above it when it starts a page. */
  readonly header?: readonly Slab[];
  readonly bookmark?: string;
}

export const LEADING = 1.3;

export const moved = (marks: readonly Mark[], across: number, down: number): Mark[] =>
  marks.map((mark) => ({ ...mark, x: mark.x + across, y: mark.y + down }));

export function linesOf(
  text: string,
  { style, size }: Type,
  width: number,
  fonts: Fonts,
): string[] {
  return wrapped(text.replace(/[^\P{Cc}\n]/gu, ' '), width, (line) =>
    fonts.widthOf(line, style, size),
  );
}

/** Whether a line must stay with the next: a short run stays whole, and a long one leaves no line alone. */
export function keepsAt(index: number, count: number, mostWhole: number): boolean {
  return index < count - 1 && (count <= mostWhole || index < 2 || index >= count - 3);
}
