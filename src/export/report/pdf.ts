import { wrapped } from '../../diagrams/drawing/font.ts';
import { Fonts } from '../render/fonts.ts';
import type { Style } from '../render/fonts.ts';
import { Pdf } from '../render/pdf.ts';
import type { Host } from '../subject.ts';
import { isDrawing, needsLandscape, sizeWithin } from './model.ts';
import type { FigureBlock, Report, TableBlock } from './model.ts';

const MARGIN = 48;
const LEADING = 1.3;
const TABLE_SIZE = 8.5;
const CELL_PADDING = 4;

/** Sets blocks down A4 pages, one after another. */
class Pages {
  private y = Infinity;
  private count = 0;
  private isLandscape = false;
  private readonly pdf: Pdf;

  constructor(pdf: Pdf) {
    this.pdf = pdf;
    this.need(0);
  }

  /** `keep` is the room that must follow on the same page. */
  text(text: string, style: Style, size: number, keep = 0): void {
    this.need(size * LEADING + keep);
    for (const line of this.lines(text, style, size, this.room.width)) {
      this.need(size * LEADING);
      this.pdf.write(line, MARGIN, this.y + size, style, size);
      this.y += size * LEADING;
    }
    this.y += 7;
  }

  heading(text: string, size: number): void {
    if (this.y > MARGIN) this.y += 8;
    // A main heading needs room under it for a figure too.
    this.text(text, 'bold', size, size > 13 ? 260 : 90);
    this.pdf.document.outline.addItem(text);
  }

  table({ head, rows, widths }: TableBlock): void {
    this.need(60);
    const columns = widths.map((share) => share * this.room.width);
    const lineHeight = TABLE_SIZE * LEADING;
    const cellsOf = (row: readonly string[], style: Style): string[][] =>
      row.map((cell, column) =>
        this.lines(cell, style, TABLE_SIZE, (columns[column] ?? 0) - 2 * CELL_PADDING),
      );
    const draw = (cells: readonly string[][], style: Style): void => {
      const height =
        Math.max(...cells.map((lines) => lines.length)) * lineHeight + 2 * CELL_PADDING;
      let x = MARGIN;
      cells.forEach((lines, column) => {
        this.pdf.document
          .rect(x, this.y, columns[column] ?? 0, height)
          .lineWidth(0.5)
          .fillAndStroke(style === 'bold' ? '#eeeeee' : '#ffffff', '#888888')
          .fillColor('#000000');
        lines.forEach((line, row) =>
          this.pdf.write(
            line,
            x + CELL_PADDING,
            this.y + CELL_PADDING + TABLE_SIZE + row * lineHeight,
            isDrawing(line) ? 'mono' : style,
            TABLE_SIZE,
          ),
        );
        x += columns[column] ?? 0;
      });
      this.y += height;
    };
    draw(cellsOf(head, 'bold'), 'bold');
    for (const row of rows) {
      // A row longer than a third of a page may break; a shorter one moves to the next page whole.
      for (let rest = cellsOf(row, 'regular'); rest.some((lines) => lines.length > 0);) {
        const tallest = Math.max(...rest.map((lines) => lines.length));
        if (this.need(Math.min(tallest, 22) * lineHeight + 2 * CELL_PADDING + 1))
          draw(cellsOf(head, 'bold'), 'bold');
        const fits = Math.floor(
          (MARGIN + this.room.height - this.y - 2 * CELL_PADDING) / lineHeight,
        );
        draw(
          rest.map((lines) => lines.slice(0, fits)),
          'regular',
        );
        rest = rest.map((lines) => lines.slice(fits));
      }
    }
    this.y += 12;
  }

  figure({ figure, caption, shrink = 1 }: FigureBlock, { theme }: Report): void {
    this.need(0, needsLandscape(figure));
    const lines = this.lines(caption, 'italic', 10, this.room.width);
    const under = Math.min(lines.length, 10) * 13 + 6;
    const size = sizeWithin(
      figure,
      { width: this.room.width, height: this.room.height - under - 1 },
      0.6 * shrink,
    );
    this.need(size.height + under, this.isLandscape);
    this.pdf.draw(figure, theme, {
      ...size,
      x: MARGIN + (this.room.width - size.width) / 2,
      y: this.y,
    });
    this.y += size.height + 4;
    for (const line of lines) {
      this.need(13, this.isLandscape);
      this.pdf.write(
        line,
        MARGIN + (this.room.width - this.pdf.widthOf(line, 'italic', 10)) / 2,
        (this.y += 13) - 3,
        'italic',
        10,
      );
    }
    this.y += 14;
  }

  private get room(): { width: number; height: number } {
    const [short, long] = [595 - 2 * MARGIN, 842 - 2 * MARGIN];
    return this.isLandscape ? { width: long, height: short } : { width: short, height: long };
  }

  private lines(text: string, style: Style, size: number, width: number): string[] {
    return wrapped(text.replace(/[^\P{Cc}\n]/gu, ' '), width, (line) =>
      this.pdf.widthOf(line, isDrawing(line) ? 'mono' : style, size),
    );
  }

  /** Returns whether it had to start a page. */
  private need(height: number, landscape = false): boolean {
    if (landscape === this.isLandscape && this.y + height <= MARGIN + this.room.height)
      return false;
    this.isLandscape = landscape;
    this.pdf.document.addPage({
      size: 'A4',
      layout: landscape ? 'landscape' : 'portrait',
      margin: 0,
    });
    this.pdf.write(
      String(++this.count),
      MARGIN + this.room.width / 2,
      this.room.height + 1.5 * MARGIN,
      'regular',
      9,
    );
    this.y = MARGIN;
    return true;
  }
}

export async function pdfReport(report: Report, host: Host): Promise<Uint8Array> {
  const pdf = new Pdf(report.title, await Fonts.open(host));
  const pages = new Pages(pdf);
  pages.text(report.title, 'bold', 22);
  for (const [index, block] of report.blocks.entries()) {
    await host.pause(index / report.blocks.length);
    if (block.kind === 'heading') pages.heading(block.text, block.level === 1 ? 16 : 12.5);
    if (block.kind === 'paragraph') pages.text(block.text, 'regular', 10.5, 24);
    if (block.kind === 'code') pages.text(block.text, 'mono', 8.5);
    if (block.kind === 'table') pages.table(block);
    if (block.kind === 'figure') pages.figure(block, report);
  }
  return pdf.finish();
}
