import { stemOf } from '../../timeline/file-names.ts';
import { markdownText } from '../escapes.ts';
import { Raster } from '../render/raster.ts';
import type { Host, OutputFile } from '../subject.ts';
import { tableText } from '../table.ts';
import type { Report } from './model.ts';

export async function markdownReport(
  { title, theme, blocks }: Report,
  name: string,
  host: Host,
): Promise<OutputFile[]> {
  const raster = await Raster.open(host);
  const place = /^.*[\\/]/.exec(name)?.[0] ?? '';
  const folder = `${stemOf(name.slice(place.length))}-images`;
  const series = { before: `${place}${folder}/figure-`, after: '.png' };
  const images: OutputFile[] = [];
  const parts = [`# ${markdownText(title)}`];
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length);
    if (block.kind === 'heading')
      parts.push(`#${'#'.repeat(block.level)} ${markdownText(block.text)}`);
    if (block.kind === 'paragraph') parts.push(markdownText(block.text));
    if (block.kind === 'code') parts.push(block.text.replace(/^/gm, '    '));
    if (block.kind === 'table')
      parts.push([...tableText('md', block.head, block.rows)].join('').trimEnd());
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
