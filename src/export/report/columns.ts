import { max, sum } from 'd3';
import { BOLD, textWidth } from '../../diagrams/drawing/font.ts';
import { hangOf, spans } from './model.ts';
import type { Inset, TableBlock } from './model.ts';
import { CELL_PADDING, INSET_PADDING, MONO_WIDTH, SIZES, textRoom } from './paper.ts';

/** The widths at which some content stops breaking words, and stops breaking lines. */
interface Need {
  readonly least: number;
  readonly most: number;
}

interface Column extends Need {
  /** The length of the line in which most of its text stands. */
  readonly usual: number;
}

/** A longer word is broken, so that it cannot crowd the other columns out. */
const LONGEST_WORD = 90;
/** Word and a browser round differently from the table of widths. */
const SLACK = 2;

function textNeed(text: string, size: number, weight = 1): Need {
  const widest = (parts: string[]): number =>
    (max(parts, (part) => textWidth(part, size)) ?? 0) * weight + SLACK;
  return {
    least: Math.min(LONGEST_WORD, widest(text.split(/\s/))),
    most: widest(text.split('\n')),
  };
}

function columnOf(needs: readonly Need[], padding: number): Column {
  return {
    least: (max(needs, ({ least }) => least) ?? 0) + 2 * padding,
    most: (max(needs, ({ most }) => most) ?? 0) + 2 * padding,
    usual: sum(needs, ({ most }) => most ** 2) / (sum(needs, ({ most }) => most) || 1),
  };
}

function insetColumns({ rows }: Inset): Column[] {
  return Array.from({ length: max(rows, ({ length }) => length) ?? 0 }, (_, column) =>
    columnOf(
      rows.map((row) =>
        textNeed(row[column]?.text ?? '', SIZES.inset, row[column]?.differs ? BOLD : 1),
      ),
      INSET_PADDING,
    ),
  );
}

/** The width of an inset with no line broken. */
export function insetWidth(inset: Inset): number {
  if (inset.kind === 'table') return sum(insetColumns(inset), ({ most }) => most);
  return (max(inset.rows, ({ length }) => length) ?? 0) * MONO_WIDTH * SIZES.inset + SLACK;
}

export function insetWidths(inset: Inset, room: number): number[] {
  return shared(insetColumns(inset), Math.min(room, insetWidth(inset)));
}

/** The widths of a table's columns, which fill the page's width. */
export function columnWidths(table: TableBlock): number[] {
  const rows = table.rows.filter((row) => !spans(row, table));
  const needOf = (piece: string | Inset, weight: number): Need =>
    typeof piece === 'string'
      ? textNeed(piece, SIZES.cell, weight)
      : { least: insetWidth(piece), most: insetWidth(piece) };
  const columns = table.head.map((name, column) => {
    const needs = rows.flatMap(({ cells: { [column]: cell = [] }, isFailed }) =>
      cell.map((piece) => {
        const { least, most } = needOf(
          piece,
          isFailed && column === table.head.length - 1 ? BOLD : 1,
        );
        return { least: Math.min(most, least + hangOf(cell)), most };
      }),
    );
    return columnOf([needOf(name, BOLD), ...needs], CELL_PADDING);
  });
  return shared(columns, textRoom(false).width);
}

/** Between its least and its most, a column's width goes by the root of its usual line's length. */
function shared(columns: readonly Column[], room: number): number[] {
  const widthsAt = (factor: number): number[] =>
    columns.map(({ least, most, usual }) =>
      Math.max(least, Math.min(most, factor * Math.sqrt(usual))),
    );
  let [low, high] = [0, room];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (sum(widthsAt(middle)) > room) high = middle;
    else low = middle;
  }
  const widths = widthsAt(low);
  const spare = room - sum(widths);
  // What is left over goes mostly to the wide columns; what is lacking is taken from all alike.
  const shares = widths.map((width) => (spare > 0 ? width ** 2 : width));
  return widths.map((width, column) => width + (spare * (shares[column] ?? 0)) / sum(shares));
}
