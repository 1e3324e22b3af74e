import { visibleText } from '../../text/visible-text.ts';
import { formatOf } from '../format.ts';
import type { Host, OutputFile } from '../subject.ts';
import { REPORT_FORMATS } from './model.ts';
import type { Block, Inset, Report } from './model.ts';

/** A report's files, in the format that the name ends in. The report itself is the last. */
export async function writeReport(
  unnumbered: Report,
  name: string,
  host: Host,
): Promise<OutputFile[]> {
  const report = finished(unnumbered);
  switch (formatOf(name, REPORT_FORMATS)) {
    case 'html':
      return [{ name, content: await (await import('./html.ts')).htmlReport(report, host) }];
    case 'pdf':
      return [{ name, content: await (await import('./pdf.ts')).pdfReport(report, host) }];
    case 'docx':
      return [{ name, content: await (await import('./docx.ts')).docxReport(report, host) }];
    case 'md':
      return (await import('./markdown.ts')).markdownReport(report, name, host);
  }
}

/** A report as every format gets it, with its figures numbered. */
export function finished({ title, author = '', theme, blocks }: Report): Report {
  let number = 0;
  return {
    title: visibleText(title),
    author: visibleText(author).trim() || undefined,
    theme,
    blocks: blocks
      .map(visible)
      .map((block) =>
        block.kind === 'figure'
          ? { ...block, caption: `Figure ${++number}. ${block.caption}` }
          : block,
      ),
  };
}

/** A feature or a student's error may hold control characters, which no format should pass on. */
function visible(block: Block): Block {
  if (block.kind === 'player') return block;
  if (block.kind === 'figure') return { ...block, caption: visibleText(block.caption) };
  if (block.kind === 'paragraph' && block.spans) {
    const spans = block.spans.map((span) => ({ ...span, text: visibleText(span.text) }));
    return { ...block, text: visibleText(block.text), spans };
  }
  if (block.kind !== 'table') return { ...block, text: visibleText(block.text) };
  const rows = block.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => cell.map(visiblePiece)),
  }));
  return { ...block, head: block.head.map(visibleText), rows };
}

function visiblePiece(piece: string | Inset): string | Inset {
  if (typeof piece === 'string') return visibleText(piece);
  const rows = piece.rows.map((row) => row.map((one) => ({ ...one, text: visibleText(one.text) })));
  return { ...piece, rows };
}
