import type { Figure } from '../../diagrams/drawing/figure.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Subject } from '../subject.ts';

export interface TableBlock {
  readonly kind: 'table';
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Each column's share of the width; they add up to 1. */
  readonly widths: readonly number[];
}

export interface FigureBlock {
  readonly kind: 'figure';
  readonly figure: Figure;
  readonly caption: string;
  /** Set for a picture that reads well at less than its usual size. */
  readonly shrink?: number;
}

export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2; readonly text: string }
  | { readonly kind: 'paragraph' | 'code'; readonly text: string }
  | TableBlock
  | FigureBlock
  /** A run to step through. Only HTML can show it. */
  | { readonly kind: 'player'; readonly subject: Subject };

/** A document, before it has a format. */
export interface Report {
  readonly title: string;
  readonly theme: Theme;
  readonly blocks: readonly Block[];
}

export const REPORT_FORMATS = ['html', 'pdf', 'docx', 'md'] as const;

/** Whether a figure's text would be too small across an upright page, and larger across a turned one. */
export function needsLandscape({ width, height }: Figure): boolean {
  return width > 1100 && width > 1.25 * height;
}

/** A figure's size within some room. `natural` is the size of one of its pixels, which it never passes. */
export function sizeWithin(
  { width, height }: Figure,
  room: { width: number; height: number },
  natural: number,
): { width: number; height: number } {
  const scale = Math.min(natural, room.width / width, room.height / height);
  return { width: width * scale, height: height * scale };
}

/** A row of a board in a table's cell, which only a fixed width keeps in line. */
export const isDrawing = (line: string): boolean => /^ *[#|]|^\S*#\S*$/.test(line);
