import { dateToSerial } from 'hucre';
import { cellRef, colToLetter, readXlsx } from 'hucre/xlsx';
import type { Cell as ExcelCell, CellStyle, CellValue, Sheet } from 'hucre/xlsx';
import { format } from 'numfmt';
import { quoted } from '../../../../machines/kit/words.ts';
import { checkCellCount, tooLarge } from '../document.ts';
import type { Block, Cell, Reading, Row, Warn } from '../document.ts';
import { CellBuilder, plainCell } from './cell-builder.ts';
import type { Font } from './cell-builder.ts';

const MOST_TEXT = 50 * 1024 * 1024;

/** Reads a workbook as Excel shows it: values in their formats, and nothing that is hidden. */
export async function readExcel(bytes: Uint8Array, { warn }: Reading): Promise<Block[]> {
  const { sheets } = await readXlsx(bytes, { readStyles: true });
  const shown = sheets.filter(({ name, hidden, veryHidden }) => {
    if (hidden || veryHidden)
      warn('This sheet is hidden, so it is left out.', `sheet ${quoted(name)}`);
    return !hidden && !veryHidden;
  });
  // Many cells can name one long shared string.
  let size = 0;
  for (const row of shown.flatMap(({ rows }) => rows))
    for (const value of row) size += typeof value === 'string' ? value.length : 0;
  if (size > MOST_TEXT) throw tooLarge('its cells hold more than 50 MB');

  const filled = shown.filter(({ rows }) => rows.some((row) => row.some(hasValue)));
  return filled.flatMap((sheet): Block[] => {
    const table = { kind: 'table', rows: rowsOf(sheet, warn), standsAlone: true } as const;
    if (filled.length === 1) return [table];
    return [{ kind: 'sheet', cell: plainCell(sheet.name, `sheet ${quoted(sheet.name)}`) }, table];
  });
}

const hasValue = (value: CellValue | undefined): boolean => (value ?? '') !== '';

function rowsOf(sheet: Sheet, warn: Warn): Row[] {
  const name = `sheet ${quoted(sheet.name)}`;
  const detailsOf = (row: number, column: number): ExcelCell | undefined =>
    sheet.cells?.get(`${row},${column}`);
  // Formatting often reaches far past the last value.
  let [height, width] = [0, 0];
  sheet.rows.forEach((values, row) => {
    const last = values.findLastIndex(
      (value, column) => hasValue(value) || detailsOf(row, column)?.formula,
    );
    if (last >= 0) [height, width] = [row + 1, Math.max(width, last + 1)];
  });
  checkCellCount(height * width);
  const grid = sheet.rows
    .slice(0, height)
    .map((values, row) =>
      values
        .slice(0, width)
        .map((value, column) =>
          cellOf(value, detailsOf(row, column), `${name}, cell ${cellRef(row, column)}`),
        ),
    );
  let covered = 0;
  for (const { startRow, startCol, endRow, endCol } of sheet.merges ?? []) {
    const cell = grid[startRow]?.[startCol];
    if (!cell) continue;
    for (const row of grid.slice(startRow, endRow + 1)) {
      checkCellCount((covered += Math.min(endCol + 1, width) - startCol));
      row.fill(cell, startCol, endCol + 1);
    }
  }

  const isShown = (
    hidden: boolean | undefined,
    values: readonly CellValue[],
    part: string,
  ): boolean => {
    if (hidden && values.some(hasValue))
      warn('This is hidden, so it is left out.', `${name}, ${part}`);
    return !hidden;
  };
  const shownColumns = Array.from({ length: width }, (_, column) =>
    isShown(
      sheet.columns?.[column]?.hidden,
      sheet.rows.slice(0, height).map((values) => values[column] ?? null),
      `column ${colToLetter(column)}`,
    ),
  );
  return grid
    .filter((_, row) =>
      isShown(sheet.rowDefs?.get(row)?.hidden, sheet.rows[row] ?? [], `row ${row + 1}`),
    )
    .map((cells) => cells.filter((_, column) => shownColumns[column]));
}

function cellOf(value: CellValue, details: ExcelCell | undefined, where: string): Cell {
  const builder = new CellBuilder();
  for (const { text, font } of details?.richText ?? [
    { text: shownAs(value, details), font: undefined },
  ])
    builder.addLines(text, fontOf(font ?? details?.style?.font));
  return builder.finish(where);
}

function shownAs(value: CellValue, details: ExcelCell | undefined): string {
  // A file that a script wrote holds no results of its formulas.
  if (value === null) return details?.formula === undefined ? '' : `=${details.formula}`;
  if (typeof value === 'string') return value;
  const number = value instanceof Date ? dateToSerial(value) : value;
  return format(details?.style?.numFmt ?? 'General', number, { throws: false });
}

function fontOf(font: CellStyle['font']): Font {
  return { italic: font?.italic, underline: !!font?.underline, struck: font?.strikethrough };
}
