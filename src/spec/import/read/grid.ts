import { checkCellCount } from '../document.ts';
import type { Cell, Row } from '../document.ts';

/** HTML's own limit. */
const WIDEST_SPAN = 1000;

/** Lays cells out as a table shows them, where a cell may cover those to its right and below it. */
export class Grid {
  private rows: Cell[][] = [];
  private row: (Cell | undefined)[] | undefined;
  private hanging: ({ cell: Cell; lastRow: number } | undefined)[] = [];
  private size = 0;
  rowCount = 0;

  startRow(): void {
    this.endRow();
    this.rowCount += 1;
    this.row = this.hanging.map((above) =>
      above && above.lastRow >= this.rowCount ? above.cell : undefined,
    );
  }

  /** The column, from 0, in which the next cell will stand. */
  nextColumn(): number {
    if (!this.row) this.startRow();
    const row = this.row ?? [];
    const gap = row.length > this.hanging.length ? -1 : row.indexOf(undefined);
    return gap < 0 ? row.length : gap;
  }

  add(cell: Cell, columns: number, rows: number): void {
    const first = this.nextColumn();
    const row = this.row ?? [];
    for (let column = first; column < first + Math.min(columns, WIDEST_SPAN); column += 1) {
      row[column] = cell;
      if (rows === 1) continue;
      while (this.hanging.length < column) this.hanging.push(undefined);
      this.hanging[column] = { cell, lastRow: this.rowCount + rows - 1 };
    }
    checkCellCount(this.size + row.length);
  }

  endRow(): void {
    const { row } = this;
    this.row = undefined;
    const where = row?.findLast(Boolean)?.where;
    if (!row || where === undefined) return;
    checkCellCount((this.size += row.length));
    this.rows.push(row.map((cell) => cell ?? { phrases: [], where }));
  }

  /** Hands over the rows that are complete. */
  take(): Row[] {
    return this.rows.splice(0);
  }
}
