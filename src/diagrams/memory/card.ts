import type { Memory, Thing } from '../../trace/memory.ts';
import type { Box, Point, Size } from '../drawing/shape.ts';
import type { Marks } from './markers.ts';
import { LINE } from './measures.ts';
import type { Spot } from './spots.ts';

export interface Plate extends Box {
  readonly kind: 'plate';
  readonly tone: 'head' | 'body' | 'gap';
}

export interface Words extends Box {
  readonly kind: 'words';
  readonly text: string;
  /** A `name` shows whether its thing has just changed. */
  readonly tone: 'name' | 'plain' | 'muted';
  readonly align: 'start' | 'middle' | 'end';
}

/** A cell's box. Without `text` it holds the tail of an arrow, or as a port, a stroke for no link. */
export interface Slot extends Box {
  readonly kind: 'slot';
  readonly spot: Spot;
  readonly text: string | undefined;
  /** An `indexed` cell is one that a grid's markers meet at. */
  readonly look?: 'bare' | 'indexed';
}

export interface Pointer extends Box {
  readonly kind: 'pointer';
  readonly text: string;
  /** Of several at one cell, only the first has a tip. */
  readonly tip: 'up' | 'left' | undefined;
}

export type Piece = Plate | Words | Slot | Pointer;

/** Whether a piece is drawn as a box with a value in it. */
export const isCell = (piece: Piece): piece is Slot =>
  piece.kind === 'slot' && piece.look !== 'bare' && piece.text !== '';

/** One box of the picture. Its pieces are measured from its corner. */
export interface Card extends Box {
  readonly key: string;
  readonly look: 'object' | 'node' | 'row' | 'fold' | 'frame' | 'current' | 'return' | 'throw';
  readonly thing?: Thing;
  /** The objects whose arrows end here. */
  readonly ids: readonly number[];
  /** Where they end, if not at its edge. */
  readonly body?: Box;
  readonly pieces: readonly Piece[];
  /** The markers of a vertex, which stand wherever its edges leave room. */
  readonly tag?: string;
}

/** An arrow that is part of a structure, and so is straight where it can be. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly spot?: Spot;
  /** The slot that it starts in, if it has one. */
  readonly slot?: Slot;
  readonly label?: string;
  /** `back` is a pointer to a parent or a predecessor, and `both` stands for two opposite links. */
  readonly way?: 'back' | 'both';
  readonly isLit?: boolean;
  /** Tells apart the two arrows between neighbours in a doubly linked list. */
  readonly shift?: number;
}

export type Form =
  'record' | 'array' | 'grid' | 'table' | 'map' | 'set' | 'list' | 'tree' | 'graph';

/** Cards that are placed together. */
export interface Block extends Size {
  readonly key: string;
  readonly form: Form;
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
  /** What it is, in a few words. */
  readonly summary: string;
  readonly isFolded: boolean;
}

/** All that laying out a part of a step depends on. */
export interface Setting {
  readonly memory: Memory;
  /** The room beside the frames. */
  readonly room: Size;
  readonly marks: Marks;
  /** The largest that a measure gets in the run, so that it need not change from step to step. */
  readonly reserve: (key: string, value: number) => number;
  /** A reference to any other object is written as that object's name, or as the little that it holds. */
  readonly isDrawn: (id: number) => boolean;
  /** Whether there is room for only one line of each array, set or map. */
  readonly isCrowded?: boolean;
  /** Whether it is drawn on another page, under its name. */
  readonly isElsewhere?: (id: number) => boolean;
}

// A step has hundreds of pieces, and V8 is many times slower to spread a box than to name its parts.
export const words = (
  { x, y, width, height }: Box,
  text: string,
  tone: Words['tone'],
  align: Words['align'] = 'middle',
): Words => ({ kind: 'words', x, y, width, height, text, tone, align });

export const plate = ({ x, y, width, height }: Box, tone: Plate['tone']): Plate => ({
  kind: 'plate',
  x,
  y,
  width,
  height,
  tone,
});

export const slot = (
  { x, y, width, height }: Box,
  spot: Spot,
  text: string | undefined,
  look?: Slot['look'],
): Slot => ({ kind: 'slot', x, y, width, height, spot, text, look });

/** A dashed box for what is not there. In a tall one, each word has a line. */
export function gapPieces(box: Box, text: string): Piece[] {
  const lines = box.height >= 2 * LINE ? text.split(' ') : [text];
  const top = box.y + (box.height - lines.length * LINE) / 2;
  const lineAt = (number: number): Box => boxAt(box.x, top + number * LINE, box.width, LINE);
  return [plate(box, 'gap'), ...lines.map((line, number) => words(lineAt(number), line, 'muted'))];
}

export const boxAt = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

export const moved = <Item extends Point>(item: Item, { x, y }: Point): Item => ({
  ...item,
  x: item.x + x,
  y: item.y + y,
});

/** Where a part of a card lies in the picture. */
export const boxIn = (card: Point, { x, y, width, height }: Box): Box =>
  boxAt(card.x + x, card.y + y, width, height);

export function extentOf(boxes: readonly Box[]): Size {
  let width = 0;
  let height = 0;
  for (const box of boxes) {
    width = Math.max(width, box.x + box.width);
    height = Math.max(height, box.y + box.height);
  }
  return { width, height };
}
