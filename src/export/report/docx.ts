import {
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
} from 'docx';
import type { FileChild, IParagraphOptions } from 'docx';
import { Raster } from '../render/raster.ts';
import type { Host } from '../subject.ts';
import { xmlText } from '../svg.ts';
import { Packing } from './docx-packing.ts';
import { docxTable, gap, runsOf, twips } from './docx-table.ts';
import { indentOf, isTurnedAt, leadsOn, MARKER_ROOM, spansOf } from './model.ts';
import type { ParagraphBlock, Report } from './model.ts';
import { inksOf, MARGIN, SIZES } from './paper.ts';

const PIXELS_A_POINT = 4 / 3;
/** 240 dots an inch. */
const DOTS_A_POINT = 10 / 3;

/** Word counts text's size in half points. */
const sized = (name: keyof typeof SIZES): { size: number } => ({ size: 2 * SIZES[name] });
const heading = (name: keyof typeof SIZES, before: number): object => ({
  run: { font: 'Arial', ...sized(name), bold: true, color: '000000' },
  paragraph: { keepNext: true, keepLines: true, spacing: { before, after: 100 } },
});
const STYLES = {
  default: {
    document: { run: { font: 'Arial', ...sized('body') } },
    title: heading('title', 0),
    heading1: heading('heading1', 300),
    heading2: heading('heading2', 300),
  },
  paragraphStyles: [
    { id: 'Author', name: 'Author', run: sized('author') },
    { id: 'Body', name: 'Body Text', paragraph: { spacing: { before: 120, after: 120 } } },
    { id: 'Item', name: 'List Paragraph', paragraph: { spacing: { after: 40 } } },
    {
      id: 'Caption',
      name: 'caption',
      run: { italics: true, ...sized('caption') },
      paragraph: { alignment: 'center', keepLines: true, spacing: { before: 60, after: 120 } },
    },
    { id: 'Code', name: 'Code', run: { font: 'Courier New', ...sized('code') } },
    { id: 'Cell', name: 'Table Text', run: sized('cell') },
    { id: 'Inset', name: 'Inner Table Text', run: sized('inset') },
    { id: 'Board', name: 'Board', run: { font: 'Courier New', ...sized('inset') } },
    { id: 'Gap', name: 'Gap', paragraph: { spacing: { line: 80, lineRule: 'exact' } } },
  ],
} as const;

const paragraph = (text: string, options: IParagraphOptions): Paragraph =>
  new Paragraph({ ...options, children: runsOf(text) });

const FACES = {
  regular: {},
  bold: { bold: true },
  italic: { italics: true },
  mono: { font: 'Courier New' },
};
const spanRuns = (block: ParagraphBlock): TextRun[] =>
  spansOf(block).flatMap(({ text, style }) => runsOf(text, FACES[style]));

export async function docxReport(
  { title, author, theme, blocks }: Report,
  host: Host,
): Promise<AsyncIterable<Uint8Array>> {
  const raster = await Raster.open(host);
  const sections: { orientation: 'portrait' | 'landscape'; children: FileChild[] }[] = [];
  const packing = new Packing();
  const add = (isTurned: boolean, ...children: FileChild[]): void => {
    const orientation = isTurned ? 'landscape' : 'portrait';
    if (sections.at(-1)?.orientation !== orientation)
      sections.push({ orientation, children: [packing.beginSection()] });
    for (const child of children) packing.add(child);
  };
  add(false, paragraph(title, { heading: HeadingLevel.TITLE }));
  if (author) add(false, paragraph(author, { style: 'Author' }));
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length);
    if (block.kind === 'heading')
      add(
        isTurnedAt(blocks, index),
        paragraph(block.text, { heading: HeadingLevel[`HEADING_${block.level}`] }),
      );
    if (block.kind === 'paragraph' && block.item)
      add(
        false,
        new Paragraph({
          style: 'Item',
          keepNext: leadsOn(blocks, index),
          indent: { left: twips(indentOf(block.item)), hanging: twips(MARKER_ROOM) },
          children: [new TextRun({ children: [block.item.marker, new Tab()] }), ...spanRuns(block)],
        }),
      );
    else if (block.kind === 'paragraph')
      add(
        false,
        new Paragraph({
          style: 'Body',
          keepLines: true,
          keepNext: leadsOn(blocks, index),
          children: spanRuns(block),
        }),
      );
    if (block.kind === 'code')
      add(false, paragraph(block.text, { style: 'Code', keepLines: true }));
    if (block.kind === 'table') add(false, docxTable(block, inksOf(theme)), gap());
    if (block.kind !== 'figure') continue;
    const { figure, caption, scale, isTurned } = block;
    const image = new ImageRun({
      type: 'png',
      data: raster.png(figure, theme, scale * DOTS_A_POINT),
      transformation: {
        width: figure.width * scale * PIXELS_A_POINT,
        height: figure.height * scale * PIXELS_A_POINT,
      },
      altText: {
        name: xmlText(figure.title),
        title: xmlText(figure.title),
        description: xmlText(figure.description),
      },
    });
    add(
      isTurned,
      new Paragraph({
        alignment: 'center',
        keepNext: true,
        spacing: { before: 160 },
        children: [image],
      }),
      paragraph(caption, { style: 'Caption' }),
    );
  }
  raster.fonts.reportMissing();
  const edge = twips(MARGIN);
  const margin = { top: edge, bottom: edge, left: edge, right: edge, footer: edge / 2 };
  const footer = (): Footer =>
    new Footer({
      children: [
        new Paragraph({
          alignment: 'center',
          children: [new TextRun({ children: [PageNumber.CURRENT], ...sized('folio') })],
        }),
      ],
    });
  const document = new Document({
    title: xmlText(title),
    creator: xmlText(author ?? 'Chalkstep'),
    styles: STYLES,
    sections: sections.map(({ orientation, children }) => ({
      properties: { page: { size: { orientation }, margin } },
      footers: { default: footer() },
      children,
    })),
  });
  return packing.pack(document);
}
