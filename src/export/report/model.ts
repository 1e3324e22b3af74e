import { max, sum } from 'd3';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Compared } from '../../spec/differences.ts';
import type { Style } from '../render/fonts.ts';
import type { Subject } from '../subject.ts';

/** A small table inside a cell, or rows of characters that only a fixed width keeps in line. */
export interface Inset {
  readonly kind: 'table' | 'board';
  readonly rows: readonly (readonly Compared[])[];
}

/** A cell's paragraphs and insets, one under another. */
export type Cell = readonly (string | Inset)[];

export interface Row {
  /** A row of one cell spans the table, and goes on from the row before it. */
  readonly cells: readonly Cell[];
  /** The last cell of a failed row is its verdict. */
  readonly isFailed?: boolean;
}

export interface TableBlock {
  readonly kind: 'table';
  readonly head: readonly string[];
  readonly rows: readonly Row[];
}

export interface FigureBlock {
  readonly kind: 'figure';
  readonly figure: Figure;
  readonly caption: string;
  /** The points on paper for each of the figure's units. */
  readonly scale: number;
  /** Whether it needs a page that is turned on its side. */
  readonly isTurned: boolean;
}

export interface Span {
  readonly text: string;
  readonly style: Style;
}

/** Where a paragraph stands in a list. The later paragraphs of an item have an empty marker. */
export interface ListPlace {
  readonly depth: number;
  readonly marker: string;
}

/** In points: the room for an item's marker, and how far its text is set in. */
export const MARKER_ROOM = 20;
export const indentOf = ({ depth }: ListPlace): number => (Math.min(depth, 10) + 1) * MARKER_ROOM;

export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2; readonly text: string }
  | {
      readonly kind: 'paragraph';
      readonly text: string;
      readonly item?: ListPlace;
      /** The same text, where parts of it have other faces. */
      readonly spans?: readonly Span[];
    }
  | { readonly kind: 'code'; readonly text: string }
  | TableBlock
  | FigureBlock
  /** A run to step through. Only HTML can show it. */
  | { readonly kind: 'player'; readonly subject: Subject };

/** A document, before it has a format. */
export interface Report {
  readonly title: string;
  readonly author?: string;
  readonly theme: Theme;
  readonly blocks: readonly Block[];
}

export type ParagraphBlock = Extract<Block, { kind: 'paragraph' }>;

export const spansOf = ({ text, spans }: ParagraphBlock): readonly Span[] =>
  spans ?? [{ text, style: 'regular' }];

const TAGS = { bold: 'strong', italic: 'em', mono: 'code' };

export const tagged = (style: Style, escaped: string): string =>
  style === 'regular' ? escaped : `<${TAGS[style]}>${escaped}</${TAGS[style]}>`;

export const REPORT_FORMATS = ['html', 'pdf', 'docx', 'md'] as const;

export const textRow = (texts: readonly string[]): Row => ({
  cells: texts.map((text) => text.split('\n')),
});

/** A table of plain text, whose first row is its header. */
export function textTable([head = [], ...rows]: readonly (readonly string[])[]): TableBlock {
  return { kind: 'table', head, rows: rows.map(textRow) };
}

export const spans = ({ cells }: Row, { head }: TableBlock): boolean => cells.length < head.length;

/** In points: where a cell has several sentences, their later lines are set in, to tell them apart. */
export const hangOf = (cell: Cell): number => (cell.length > 1 ? 6 : 0);

/** The most paragraphs and rows of insets in a table that moves to the next page whole. */
const SHORT_TABLE = 12;

/** For each row, whether no page may end under it. */
export function rowsKept(table: TableBlock): boolean[] {
  const heightOf = (cell: Cell): number =>
    sum(cell, (piece) =>
      typeof piece === 'string' ? Math.ceil(piece.length / 60) : piece.rows.length,
    );
  const isShort = sum(table.rows, ({ cells }) => max(cells, heightOf)) <= SHORT_TABLE;
  return table.rows.map((_, index) => {
    const next = table.rows[index + 1];
    return next !== undefined && (isShort || spans(next, table));
  });
}

/** A heading goes with what follows it, onto a turned page too. */
export function isTurnedAt(blocks: readonly Block[], index: number): boolean {
  const block = blocks[index];
  if (block?.kind === 'heading') return isTurnedAt(blocks, index + 1);
  return block?.kind === 'figure' && block.isTurned;
}

/** Whether a block introduces the next, so that no page may end between them. */
export function leadsOn(blocks: readonly Block[], index: number): boolean {
  const [block, next] = [blocks[index], blocks[index + 1]];
  if (block?.kind === 'heading') return true;
  if (block?.kind !== 'paragraph') return false;
  return next?.kind === 'paragraph' || next?.kind === 'table' || next?.kind === 'code';
}

/** A board's row as stretches that all differ, or all do not. */
export function stretchesOf(squares: readonly Compared[]): Compared[] {
  const stretches: Compared[] = [];
  for (const { text, differs } of squares) {
    const before = stretches.at(-1)?.differs === differs ? stretches.pop()?.text : undefined;
    stretches.push({ text: (before ?? '') + text, differs });
  }
  return stretches;
}
