import { sum } from 'd3';
import { Paragraph, Table, TableCell, TableLayoutType, TableRow, TextRun, WidthType } from 'docx';
import type { IRunOptions } from 'docx';
import { xmlText } from '../svg.ts';
import { columnWidths, insetWidths } from './columns.ts';
import { hangOf, rowsKept, spans, stretchesOf, textRow } from './model.ts';
import type { Inset, Row, TableBlock } from './model.ts';
import { CELL_PADDING, INSET_PADDING } from './paper.ts';
import type { Inks } from './paper.ts';

/** A longer row may break across pages. */
const MOST_WHOLE = { characters: 1200, lines: 22 };
const ON_DARK = { bold: true, color: 'FFFFFF' };

export const twips = (points: number): number => Math.round(points * 20);
const widthOf = (points: number) => ({ size: twips(points), type: WidthType.DXA }) as const;

export function runsOf(text: string, look: IRunOptions = {}): TextRun[] {
  return xmlText(text)
    .split('\n')
    .map((line, index) => new TextRun({ text: line, break: index ? 1 : undefined, ...look }));
}

function grid(widths: readonly number[], rows: TableRow[], padding: number, { rule }: Inks): Table {
  const line = { style: 'single', size: 4, color: rule } as const;
  const [side, end] = [twips(padding), twips(padding - INSET_PADDING) * 2];
  return new Table({
    layout: TableLayoutType.FIXED,
    width: widthOf(sum(widths)),
    columnWidths: widths.map(twips),
    margins: { top: end, bottom: end, left: side, right: side },
    borders: {
      top: line,
      bottom: line,
      left: line,
      right: line,
      insideHorizontal: line,
      insideVertical: line,
    },
    rows,
  });
}

export function docxTable(table: TableBlock, inks: Inks): Table {
  const widths = columnWidths(table);
  const heavy = { style: 'single', size: 12, color: inks.failure } as const;
  const rowOf = (row: Row, isHead: boolean, keepNext: boolean): TableRow => {
    const isWide = spans(row, table);
    const children = row.cells.map((pieces, column) => {
      const width = isWide ? sum(widths) : (widths[column] ?? 0);
      const isVerdict = row.isFailed && !isWide && column === widths.length - 1;
      const look = isVerdict ? ON_DARK : isHead ? { bold: true } : {};
      const wash = isHead ? inks.head : row.isFailed ? inks.failedRow : undefined;
      const fill = isVerdict ? inks.failure : wash;
      const paragraph = (text: string): Paragraph =>
        new Paragraph({
          style: 'Cell',
          indent: { left: twips(hangOf(pieces)), hanging: twips(hangOf(pieces)) },
          keepNext: keepNext || undefined,
          children: runsOf(text, look),
        });
      return new TableCell({
        width: widthOf(width),
        columnSpan: isWide ? widths.length : undefined,
        shading: fill ? { fill } : undefined,
        borders: row.isFailed ? { top: heavy, bottom: heavy } : undefined,
        children: (pieces.length > 0 ? pieces : ['']).flatMap((piece) =>
          typeof piece === 'string'
            ? paragraph(piece)
            : insetOf(piece, width - 2 * CELL_PADDING, inks),
        ),
      });
    });
    return new TableRow({
      tableHeader: isHead || undefined,
      cantSplit: isShort(row) || undefined,
      children,
    });
  };
  const kept = rowsKept(table);
  const rows = table.rows.map((row, index) => rowOf(row, false, kept[index] ?? false));
  return grid(widths, [rowOf(textRow(table.head), true, true), ...rows], CELL_PADDING, inks);
}

function isShort({ cells }: Row): boolean {
  return cells.every(
    (pieces) =>
      sum(pieces, (piece) => (typeof piece === 'string' ? piece.length : 0)) <
        MOST_WHOLE.characters &&
      sum(pieces, (piece) => (typeof piece === 'string' ? 1 : piece.rows.length)) <=
        MOST_WHOLE.lines,
  );
}

function insetOf(inset: Inset, room: number, inks: Inks): (Paragraph | Table)[] {
  const shading = { fill: inks.failure };
  if (inset.kind === 'board')
    return inset.rows.map((squares) => {
      const children = stretchesOf(squares).map(
        ({ text, differs }) =>
          new TextRun({ text: xmlText(text), ...(differs && { ...ON_DARK, shading }) }),
      );
      return new Paragraph({ style: 'Board', children });
    });
  const widths = insetWidths(inset, room);
  const rows = inset.rows.map((cells) => {
    const children = widths.map((width, column) => {
      const { text = '', differs } = cells[column] ?? {};
      return new TableCell({
        width: widthOf(width),
        shading: differs ? shading : undefined,
        children: [
          new Paragraph({ style: 'Inset', children: runsOf(text, differs ? ON_DARK : {}) }),
        ],
      });
    });
    return new TableRow({ cantSplit: true, children });
  });
  return [grid(widths, rows, INSET_PADDING, inks), gap()];
}

/** Word joins two tables that touch, and wants a paragraph at a cell's end. */
export const gap = (): Paragraph => new Paragraph({ style: 'Gap' });
