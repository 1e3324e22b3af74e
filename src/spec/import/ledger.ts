import { counted, listed, quoted } from '../../../machines/kit/words.ts';
import { filledIn, isFilled, textOf } from './document.ts';
import type { Block, Cell, Table, Warn } from './document.ts';

const excerpt = (cells: readonly Cell[]): string =>
  listed(cells.slice(0, 12).map((cell) => quoted(textOf(cell))));

/**
 * The import's guarantee. A cell is entered here once it is part of a written case or has had a
 * warning. Whatever else the document holds gets a warning at the end, however it was missed.
 */
export class Ledger {
  private readonly read = new Set<Cell>();
  private readonly warned = new Set<Cell>();
  readonly warn: Warn;

  constructor(warn: Warn) {
    this.warn = warn;
  }

  enter(cells: Iterable<Cell>): void {
    for (const cell of cells) this.read.add(cell);
  }

  /** Leaves out many cells with one warning, as for a whole column. */
  dismiss(cells: Iterable<Cell>, warning: string, where: Cell['where']): void {
    for (const cell of cells) this.warned.add(cell);
    this.warn(warning, where);
  }

  close(blocks: readonly Block[]): void {
    let run: Cell[] = [];
    const endRun = (): void => {
      const [first] = run;
      const more = run.length > 1 ? `, with the next ${counted(run.length - 1, 'paragraph')},` : '';
      if (first)
        this.warn(
          `${excerpt([first])}${more} is not part of a case, so it is not checked.`,
          first.where,
        );
      run = [];
    };
    for (const block of blocks) {
      if (block.kind === 'paragraph' || block.kind === 'heading') {
        this.reportOmission(block.cell);
        if (this.isMissed(block.cell)) run.push(block.cell);
        else if (isFilled(block.cell)) endRun();
      } else endRun();
      if (block.kind === 'table') this.closeTable(block);
    }
    endRun();
  }

  private readonly isMissed = (cell: Cell): boolean =>
    isFilled(cell) && !this.read.has(cell) && !this.warned.has(cell);

  private closeTable({ rows }: Table): void {
    const filled = rows.map(filledIn).filter((cells) => cells.length > 0);
    const [top] = filled;
    if (top?.[0] && filled.length > 1 && filled.every((cells) => cells.every(this.isMissed))) {
      const size = counted(filled.length, 'row');
      const warning = `This table of ${size} is left out, as its headers do not say what to do and what to expect: ${excerpt(top)}.`;
      return this.warn(warning, top[0].where);
    }
    for (const cell of new Set(rows.flat())) this.reportOmission(cell);
    for (const cells of filled) {
      const missed = cells.filter(this.isMissed);
      if (missed[0])
        this.dismiss(
          missed,
          `This is not part of a case, so it is not checked: ${excerpt(missed)}.`,
          missed[0].where,
        );
    }
  }

  private reportOmission(cell: Cell): void {
    if (cell.omitted && !this.warned.has(cell))
      this.warn(`${cell.omitted} is left out.`, cell.where);
  }
}
