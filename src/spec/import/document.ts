import type { Phrase } from '../manual-case.ts';

/** A cell's paragraphs. */
export type Cell = readonly Phrase[];

/** Whatever its format, a document is read as a run of table rows and paragraphs. */
export interface Block {
  readonly cells: readonly Cell[];
  readonly inTable: boolean;
}

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const textOf = (cell: Cell | undefined): string =>
  (cell ?? []).map(({ text }) => text).join(' ');

export function plainCell(text: string): Cell {
  return text
    .split('\n')
    .map(tidy)
    .filter(Boolean)
    .map((line) => ({ text: line }));
}

export function paragraph(text: string): Block {
  return { cells: [plainCell(text)], inTable: false };
}

/** Gathers styled runs of text into paragraphs, cells and rows, for the readers of marked-up formats. */
export class BlockBuilder {
  readonly blocks: Block[] = [];
  private row: Cell[] | undefined;
  private cell: Phrase[] = [];
  private text = '';
  private weights = { italic: 0, underline: 0, plain: 0 };

  add(text: string, style: Phrase['style']): void {
    this.text += text;
    this.weights[style ?? 'plain'] += text.replace(/\s/g, '').length;
  }

  /** A paragraph has the style that most of its letters have. */
  endParagraph(): void {
    const { italic, underline, plain } = this.weights;
    const style =
      italic > plain + underline ? 'italic' : underline > plain + italic ? 'underline' : undefined;
    const text = tidy(this.text);
    this.text = '';
    this.weights = { italic: 0, underline: 0, plain: 0 };
    if (text === '') return;
    if (this.row) this.cell.push({ text, style });
    else this.blocks.push({ cells: [[{ text, style }]], inTable: false });
  }

  startRow(): void {
    this.endRow();
    this.row = [];
  }

  /** Ends a cell that stands in `column` (by default, the next) and covers `span` columns. */
  endCell(span = 1, column = 0): void {
    this.endParagraph();
    if (!this.row) return;
    while (this.row.length < Math.min(column, MOST_COLUMNS)) this.row.push([]);
    this.row.push(this.cell);
    for (let more = 1; more < Math.min(span, MOST_COLUMNS); more += 1) this.row.push([]);
    this.cell = [];
  }

  endRow(): void {
    this.endParagraph();
    if (this.row) this.blocks.push({ cells: this.row, inTable: true });
    this.row = undefined;
  }

  get column(): number {
    return this.row?.length ?? 0;
  }
}

const MOST_COLUMNS = 200;
