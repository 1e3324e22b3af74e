import { Marked } from 'marked';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { checkCellCount } from '../document.ts';
import type { Block, Cell, Reading, Row } from '../document.ts';
import { plainCell } from './cell-builder.ts';
import { htmlCell, readHtml, TEXT_TAG } from './html.ts';
import { lineFinder } from './lines.ts';

/** Marked takes quadratic time over some long runs of emphasis marks. */
const LONGEST_MARKED_UP = 2000;
const MOST_LINES_OF_A_ROW = 100;
const HEADING = /^\s*#+\s+/;
const MENU_PATH =
  /\b(Game|File|Level|Edit) \| (?=(Exit|Quit|New|Open|Save|Restart|Host|Join|Undo|Redo)\b)/g;

const marked = new Marked({
  renderer: { html: ({ text }) => (TEXT_TAG.test(text) ? text : text.replaceAll('<', '&lt;')) },
});

export const isRule = (line = ''): boolean =>
  /^[\s|:+=-]+$/.test(line) && /[|+]/.test(line) && /[-=]/.test(line);

function cellOf(text: string, place: Place): Cell {
  if (text.length > LONGEST_MARKED_UP || !/[*_`~<&[\\]/.test(text)) return plainCell(text, place);
  return htmlCell(marked.parseInline(text.trim(), { async: false, breaks: true }), place);
}

function fieldsOf(row: string, width: number): string[] {
  const split = (text: string): string[] =>
    text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/);
  const fields = split(row);
  // Few writers escape the bar in a menu's path, or in code.
  if (fields.length <= width) return fields;
  return split(
    row.replace(MENU_PATH, '$1 \\| ').replace(/`[^`]*`/g, (code) => code.replace(/\\?\|/g, '\\|')),
  );
}

/** Writers break lines inside a cell, though Markdown has no such thing. This finds the row's last line. */
function lastLineOf(lines: readonly string[], first: number, width: number): number {
  let [text, last] = [lines[first] ?? '', first];
  const hasEdge = text.trimStart().startsWith('|');
  let hasGap = false;
  for (let at = first + 1; at < Math.min(lines.length, first + MOST_LINES_OF_A_ROW); at += 1) {
    const more = lines[at] ?? '';
    const isClosed = text.trimEnd().endsWith('|');
    if (isClosed && (more.trimStart().startsWith('|') || fieldsOf(text, width).length >= width))
      break;
    if (HEADING.test(more) || isRule(more) || isRule(lines[at + 1])) break;
    if (more.includes('|') && !hasEdge) break;
    text += `\n${more}`;
    const mayBeOwnRow = isClosed || more.trimStart().startsWith('|');
    if (mayBeOwnRow && fieldsOf(text, width).length > width) break;
    hasGap ||= more.trim() === '';
    // After a blank line, only a bar shows that the row goes on.
    if (more.includes('|') || !hasGap) last = at;
  }
  return last;
}

function lastLineOfHtmlTable(lines: readonly string[], first: number): number {
  let depth = 0;
  for (let at = first; at < lines.length; at += 1) {
    for (const [, closes] of lines[at]?.matchAll(/<(\/?)table\b/gi) ?? []) depth += closes ? -1 : 1;
    if (depth <= 0) return at;
  }
  return lines.length - 1;
}

/** Rows are cut here, not by Marked, which as GitHub does would drop every cell past the header's. */
export function readMarkdown(text: string, { warn, isHeader }: Reading): Block[] {
  const lineAt = lineFinder(text);
  const lines = text
    .replace(/<!--[^]*?(-->|$)/g, (comment, closed: string, offset: number) => {
      if (!closed) return comment;
      if (comment.includes('|')) warn('The rows in this comment are left out.', lineAt(offset));
      return comment.replace(/.+/g, '');
    })
    .split('\n');
  const blocks: Block[] = [];
  let rows: Row[] | undefined;
  let [width, size] = [Infinity, 0];
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at] ?? '';
    const place = { line: at + 1 };
    const isHeaded = isRule(lines[at + 1]);
    if (isRule(line)) continue;
    if (/^\s*(<\w[^<>]*>\s*)*<table\b/i.test(line)) {
      const last = lastLineOfHtmlTable(lines, at);
      const html = lines.slice(at, last + 1).join('\n');
      const htmlLineAt = lineFinder(html, place.line);
      for (const block of readHtml(html, ({ offset }) => htmlLineAt(offset), isHeader))
        blocks.push(block);
      [at, rows] = [last, undefined];
    } else if (
      /^\s*\|/.test(line) ||
      (line.includes('|') && !HEADING.test(line) && (rows || isHeaded))
    ) {
      if (isHeaded)
        width = lines[at + 1]?.split(/[|+]/).filter((part) => part.trim()).length ?? width;
      if (!rows) blocks.push({ kind: 'table', rows: (rows = []), standsAlone: isHeaded });
      const last = isHeaded ? at : lastLineOf(lines, at, width);
      // Jira's markup doubles the bars of a header, and has no rule under it.
      const isJira = rows.length === 0 && !isHeaded && /^\|\|.*\|\|$/.test(line.trim());
      const row = isJira ? line.replaceAll('||', '|') : lines.slice(at, last + 1).join('\n');
      const fields = fieldsOf(row, width);
      if (width === Infinity) width = fields.length;
      checkCellCount((size += fields.length));
      rows.push(fields.map((field) => cellOf(field.replaceAll('\\|', '|'), place)));
      at = last;
    } else {
      rows = undefined;
      if (/^[\s*_=-]*$|^\s*```/.test(line)) continue;
      const isHeading = HEADING.test(line) || /^(=+|-+)\s*$/.test(lines[at + 1] ?? '');
      const cell = cellOf(line.replace(/^\s*(#+|[-*+>])\s+/, ''), place);
      blocks.push({ kind: isHeading ? 'heading' : 'paragraph', cell });
    }
  }
  return blocks;
}
