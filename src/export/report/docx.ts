import {
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { IParagraphOptions } from 'docx';
import { Raster } from '../render/raster.ts';
import type { Host } from '../subject.ts';
import { xmlText } from '../svg.ts';
import { isDrawing, needsLandscape, sizeWithin } from './model.ts';
import type { Report, TableBlock } from './model.ts';

/** A4 within its margins: in twentieths of a point for tables, and in pixels for pictures. */
const MARGIN = 1000;
const TEXT_WIDTH = 9900;
const ROOM = { portrait: { width: 660, height: 920 }, landscape: { width: 980, height: 590 } };

const heading = (size: number): object => ({
  run: { font: 'Arial', size, bold: true, color: '000000' },
  paragraph: { keepNext: true, spacing: { before: 260, after: 120 } },
});
const STYLES = {
  default: {
    document: { run: { font: 'Arial', size: 21 } },
    title: heading(44),
    heading1: heading(32),
    heading2: heading(25),
  },
  paragraphStyles: [
    { id: 'Body', name: 'Body Text', paragraph: { spacing: { before: 120, after: 120 } } },
    {
      id: 'Caption',
      name: 'caption',
      run: { italics: true, size: 20 },
      paragraph: { alignment: 'center', spacing: { after: 240 } },
    },
    { id: 'Code', name: 'Code', run: { font: 'Courier New', size: 17 } },
    { id: 'Cell', name: 'Table Text', run: { size: 17 } },
  ],
} as const;

function paragraph(text: string, options: IParagraphOptions, bold?: boolean): Paragraph {
  const children = xmlText(text)
    .split('\n')
    .map(
      (line, index) =>
        new TextRun({
          text: line,
          bold,
          break: index ? 1 : undefined,
          font: isDrawing(line) ? 'Courier New' : undefined,
        }),
    );
  return new Paragraph({ ...options, children });
}

function table({ head, rows, widths }: TableBlock): Table {
  const columnWidths = widths.map((share) => Math.round(share * TEXT_WIDTH));
  const row = (cells: readonly string[], isHead: boolean): TableRow =>
    new TableRow({
      tableHeader: isHead || undefined,
      cantSplit: cells.join('\n').length < 800 || undefined,
      children: cells.map(
        (cell, column) =>
          new TableCell({
            width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
            shading: isHead ? { fill: 'EEEEEE' } : undefined,
            children: [
              paragraph(
                cell,
                { style: 'Cell', keepNext: isHead || undefined },
                isHead || undefined,
              ),
            ],
          }),
      ),
    });
  return new Table({
    layout: TableLayoutType.FIXED,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths,
    margins: { top: 50, bottom: 50, left: 80, right: 80 },
    rows: [row(head, true), ...rows.map((cells) => row(cells, false))],
  });
}

export async function docxReport(
  { title, theme, blocks }: Report,
  host: Host,
): Promise<Uint8Array> {
  const raster = await Raster.open(host);
  const sections: { orientation: keyof typeof ROOM; children: (Paragraph | Table)[] }[] = [];
  const add = (child: Paragraph | Table, orientation: keyof typeof ROOM = 'portrait'): void => {
    if (sections.at(-1)?.orientation !== orientation) sections.push({ orientation, children: [] });
    sections.at(-1)?.children.push(child);
  };
  add(paragraph(title, { heading: HeadingLevel.TITLE }));
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length);
    if (block.kind === 'heading')
      add(
        paragraph(block.text, {
          heading: block.level === 1 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2,
        }),
      );
    if (block.kind === 'paragraph')
      add(
        paragraph(block.text, { style: 'Body', keepNext: blocks[index + 1]?.kind !== 'heading' }),
      );
    if (block.kind === 'code') add(paragraph(block.text, { style: 'Code' }));
    if (block.kind === 'table') add(table(block));
    if (block.kind !== 'figure') continue;
    const { figure, caption, shrink = 1 } = block;
    const orientation = needsLandscape(figure) ? 'landscape' : 'portrait';
    const transformation = sizeWithin(figure, ROOM[orientation], 0.8 * shrink);
    const altText = {
      name: xmlText(figure.title),
      title: xmlText(figure.title),
      description: xmlText(figure.description),
    };
    const image = new ImageRun({
      type: 'png',
      data: raster.png(figure, theme, (2.5 * transformation.width) / figure.width),
      transformation,
      altText,
    });
    add(
      new Paragraph({
        alignment: 'center',
        keepNext: true,
        spacing: { before: 200 },
        children: [image],
      }),
      orientation,
    );
    add(paragraph(caption, { style: 'Caption' }), orientation);
  }
  raster.fonts.reportMissing();
  const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, footer: MARGIN / 2 };
  const footer = (): Footer =>
    new Footer({
      children: [
        new Paragraph({
          alignment: 'center',
          children: [new TextRun({ children: [PageNumber.CURRENT] })],
        }),
      ],
    });
  const document = new Document({
    title: xmlText(title),
    creator: 'Chalkstep',
    styles: STYLES,
    sections: sections.map(({ orientation, children }) => ({
      properties: { page: { size: { orientation }, margin } },
      footers: { default: footer() },
      children,
    })),
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
