import { Parser } from 'htmlparser2';
import { MAX_NESTING } from '../../../../machines/kit/limits.ts';
import { textOf, tooLarge } from '../document.ts';
import type { Block, Cell, Reading, Row, Where } from '../document.ts';
import { CellBuilder } from './cell-builder.ts';
import type { Font } from './cell-builder.ts';
import { Grid } from './grid.ts';
import { HtmlFonts } from './html-fonts.ts';

const BREAKS = /^(p|br|div|li|h[1-6]|caption|pre|blockquote|dt|dd|table|summary)$/;
const UNREAD = /^(script|style|title|template|xml)$/;

/** Where the parser is. Tables, rows and columns count from 1, and are 0 outside a table's cells. */
export interface Position {
  readonly offset: number;
  readonly tablesBegun: number;
  readonly table: number;
  readonly row: number;
  readonly column: number;
}

interface Element {
  readonly tag: string;
  readonly font: Font;
  readonly unread: boolean;
  /** In a numbered list, the number of its next item. */
  nextItem?: number;
}

interface OpenTable {
  readonly grid: Grid;
  readonly number: number;
  isHeaded: boolean;
  cell?: { builder: CellBuilder; where: Where; columns: number; rows: number };
}

type Attributes = Readonly<Record<string, string>>;

const spanOf = (value = ''): number => Math.max(1, Number.parseInt(value) || 1);

export function readHtml(
  html: string,
  locate: (position: Position) => Where,
  isHeader: Reading['isHeader'],
): Block[] {
  const blocks: Block[] = [];
  const fonts = new HtmlFonts();
  const open: Element[] = [];
  const tables: OpenTable[] = [];
  let tablesBegun = 0;
  let loose: { builder: CellBuilder; where: Where } | undefined;
  let css = '';

  const here = (table = 0, row = 0, column = 0): Where =>
    locate({ offset: parser.startIndex, tablesBegun, table, row, column });
  const cellAround = (): CellBuilder | undefined =>
    tables.findLast(({ cell }) => cell)?.cell?.builder;
  const target = (): CellBuilder =>
    cellAround() ?? (loose ??= { builder: new CellBuilder(), where: here() }).builder;
  const addTable = (rows: Row[], standsAlone: boolean): void => {
    if (rows.length > 0) blocks.push({ kind: 'table', rows, standsAlone });
  };

  const endParagraph = (tag: string): void => {
    cellAround()?.endParagraph();
    const cell = loose?.builder.finish(loose.where);
    if (cell) blocks.push({ kind: /^h\d/.test(tag) ? 'heading' : 'paragraph', cell });
    loose = undefined;
  };
  const startTable = (): OpenTable => {
    const table = { grid: new Grid(), number: (tablesBegun += 1), isHeaded: false };
    tables.push(table);
    return table;
  };
  const startCell = (tag: string, { colspan, rowspan }: Attributes): void => {
    const table = tables.at(-1) ?? startTable();
    endCell();
    const column = table.grid.nextColumn() + 1;
    const where = here(table.number, table.grid.rowCount, column);
    table.isHeaded ||= tag === 'th' && table.grid.rowCount === 1;
    table.cell = {
      builder: new CellBuilder(),
      where,
      columns: spanOf(colspan),
      rows: spanOf(rowspan),
    };
  };
  const endCell = (): void => {
    const table = tables.at(-1);
    if (!table?.cell) return;
    const { builder, where, columns, rows } = table.cell;
    table.grid.add(builder.finish(where), columns, rows);
    table.cell = undefined;
  };
  /** A nested table is text of the cell around it, unless it is itself a test table in a frame. */
  const endTable = (): void => {
    endCell();
    const table = tables.pop();
    table?.grid.endRow();
    const rows = table?.grid.take() ?? [];
    const around = cellAround();
    if (around && !rows.some((row) => isHeader(row.map(textOf)))) {
      for (const cell of new Set(rows.flat())) around.addCell(cell);
      return;
    }
    for (const frame of tables) {
      addTable(frame.grid.take(), frame.isHeaded);
      if (!frame.cell) continue;
      blocks.push({ kind: 'paragraph', cell: frame.cell.builder.finish(frame.cell.where) });
      frame.cell.builder = new CellBuilder();
    }
    addTable(rows, table?.isHeaded ?? false);
  };

  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      const outer = open.at(-1);
      if (open.length > MAX_NESTING * 10) throw tooLarge('its elements are nested too deep');
      if (BREAKS.test(tag)) endParagraph(outer?.tag ?? '');
      open.push({
        tag,
        font: fonts.of(tag, attributes, outer?.font ?? {}),
        unread: !!outer?.unread || UNREAD.test(tag),
        nextItem: tag === 'ol' ? spanOf(attributes.start) : undefined,
      });
      if (tag === 'li' && outer?.nextItem) cellAround()?.startItem(outer.nextItem++);
      if (tag === 'img') cellAround()?.addPicture();
      if (tag === 'table') startTable();
      if (tag === 'tr') (tables.at(-1) ?? startTable()).grid.startRow();
      if (tag === 'td' || tag === 'th') startCell(tag, attributes);
    },
    ontext(text) {
      const inner = open.at(-1);
      if (inner?.tag === 'style') css += text;
      if (inner?.unread || (!loose && !cellAround() && text.trim() === '')) return;
      target().add(text.replaceAll('\n', ' '), inner?.font);
    },
    onclosetag(tag) {
      open.pop();
      if (BREAKS.test(tag)) endParagraph(tag);
      if (tag === 'td' || tag === 'th') endCell();
      if (tag === 'table') endTable();
      if (tag !== 'style') return;
      fonts.addStyleSheet(css);
      css = '';
    },
  });
  parser.end(html);
  while (tables.length > 0) endTable();
  endParagraph('');
  return blocks;
}

/** Tags that style or part text. Any other, such as `<name>` in a sentence, is the writer's text. */
export const TEXT_TAG =
  /^<\/?(u|ins|i|em|b|strong|s|del|strike|br|p|div|span|font|ul|ol|li|code|kbd|pre|a|img|su[bp]|h\d|details|summary|center|blockquote)(\s[^<>]*|\/)?>$/i;

/** One cell that is written in HTML. */
export function htmlCell(html: string, where: Where): Cell {
  const [table] = readHtml(
    `<table><tr><td>${html}`,
    () => where,
    () => false,
  );
  const [cell] = table?.kind === 'table' ? (table.rows[0] ?? []) : [];
  return cell ?? { phrases: [], where };
}
