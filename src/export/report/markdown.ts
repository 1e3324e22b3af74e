import { stemOf } from '../../timeline/file-names.ts';
import { markdownText } from '../escapes.ts';
import { Raster } from '../render/raster.ts';
import type { Host, OutputFile } from '../subject.ts';
import { spansOf, stretchesOf, tagged } from './model.ts';
import type { Cell, Inset, ListPlace, Report, Span, TableBlock } from './model.ts';

export async function markdownReport(
  { title, author, theme, blocks }: Report,
  name: string,
  host: Host,
): Promise<OutputFile[]> {
  const raster = await Raster.open(host);
  const place = /^.*[\\/]/.exec(name)?.[0] ?? '';
  const folder = `${stemOf(name.slice(place.length))}-images`;
  const series = { before: `${place}${folder}/figure-`, after: '.png' };
  const images: OutputFile[] = [];
  const parts = [`# ${markdownText(title)}`, ...(author ? [markdownText(author)] : [])];
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length);
    if (block.kind === 'heading')
      parts.push(`#${'#'.repeat(block.level)} ${markdownText(block.text)}`);
    if (block.kind === 'paragraph')
      parts.push(itemStart(block.item) + spansOf(block).map(spanText).join(''));
    if (block.kind === 'code') parts.push(block.text.replace(/^/gm, '    '));
    if (block.kind === 'table') parts.push(markdownTable(block));
    if (block.kind !== 'figure') continue;
    const image = `${folder}/figure-${images.length + 1}.png`;
    images.push({ name: place + image, content: raster.png(block.figure, theme, 1.5), series });
    parts.push(
      `![${markdownText(block.figure.title)}](${encodeURI(image)})`,
      markdownText(block.caption),
    );
  }
  raster.fonts.reportMissing();
  return [...images, { name, content: `${parts.join('\n\n')}\n`, series }];
}

/** Tags, unlike stars and backticks, hold whatever stands in or beside them. */
const spanText = ({ text, style }: Span): string => tagged(style, markdownText(text));

function itemStart(item: ListPlace | undefined): string {
  if (!item) return '';
  const { depth, marker } = item;
  const own = /^\d+\.$/.test(marker) ? `${marker} ` : marker === '•' ? '- ' : `- ${marker} `;
  return '    '.repeat(depth) + (marker ? own : '    ');
}

function markdownTable({ head, rows }: TableBlock): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = rows.map(({ cells, isFailed }) => {
    const texts = cells.map(cellText);
    return isFailed && texts.length > 1 ? texts.with(-1, `**${texts.at(-1) ?? ''}**`) : texts;
  });
  return [head.map(markdownText), head.map(() => '---'), ...lines].map(line).join('\n');
}

/** Markdown has no table inside a table, so an inset is lines of text. */
function cellText(pieces: Cell): string {
  const marked = ({ text, differs }: Inset['rows'][number][number]): string =>
    differs ? `<mark>${markdownText(text)}</mark>` : markdownText(text);
  const lines = pieces.flatMap((piece) => {
    if (typeof piece === 'string') return markdownText(piece);
    return piece.rows.map((row) =>
      piece.kind === 'table'
        ? row.map(marked).join(' \\| ')
        : `<code>${stretchesOf(row).map(marked).join('').replaceAll(' ', '&nbsp;')}</code>`,
    );
  });
  return lines.join('<br>');
}
