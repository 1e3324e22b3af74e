import { Parser } from 'htmlparser2';
import type { Phrase } from '../manual-case.ts';
import { BlockBuilder } from './document.ts';
import type { Block } from './document.ts';

const BREAKS = /^(p|br|div|li|h[1-6]|caption|pre|blockquote|dt|dd|table)$/;
const UNREAD = /^(script|style|head|title|template)$/;

function styleOf(tag: string, css = ''): Phrase['style'] {
  if (/^(u|ins)$/.test(tag) || /text-decoration[^;]*underline/i.test(css)) return 'underline';
  return /^(i|em)$/.test(tag) || /font-style\s*:\s*italic/i.test(css) ? 'italic' : undefined;
}

export function readHtml(html: string): Block[] {
  const builder = new BlockBuilder();
  const open: { style: Phrase['style']; unread: boolean; span: number }[] = [];
  /** For each column, how many more rows a cell from above covers. */
  let covered: number[] = [];
  const parser = new Parser({
    onopentag(tag, { style, colspan, rowspan }) {
      const outer = open.at(-1);
      open.push({
        style: styleOf(tag, style) ?? outer?.style,
        unread: !!outer?.unread || UNREAD.test(tag),
        span: Number(colspan) || 1,
      });
      if (BREAKS.test(tag)) builder.endParagraph();
      if (tag === 'table') covered = [];
      if (tag === 'tr') builder.startRow();
      if (tag !== 'td' && tag !== 'th') return;
      while ((covered[builder.column] ?? 0) > 0) builder.endCell();
      if (Number(rowspan) > 1) covered[builder.column] = Number(rowspan);
    },
    ontext(text) {
      const inner = open.at(-1);
      if (!inner?.unread) builder.add(text, inner?.style);
    },
    onclosetag(tag) {
      const closed = open.pop();
      if (BREAKS.test(tag)) builder.endParagraph();
      if (tag === 'td' || tag === 'th') builder.endCell(closed?.span);
      if (tag !== 'tr') return;
      builder.endRow();
      covered = covered.map((rows) => rows - 1);
    },
  });
  parser.end(html);
  builder.endRow();
  return builder.blocks;
}
