import { SIDE } from '../../../../machines/battleship/rules.ts';

/** Lines beyond the edge, so that a square's surroundings can be read without a test. */
const MARGIN = 3;
export const WHOLE_LINE = (1 << SIDE) - 1;

/** A set of squares, kept twice: as a bit mask for each row, and as one for each column. */
export class BitGrid {
  private readonly rows = new Int32Array(SIDE + 2 * MARGIN);
  private readonly columns = new Int32Array(SIDE + 2 * MARGIN);

  /** Sets every line to one mask: `WHOLE_LINE` or 0. */
  fill(mask: number): void {
    for (let line = MARGIN; line < SIDE + MARGIN; line += 1)
      this.rows[line] = this.columns[line] = mask;
  }

  /** The ways to lay a ship wholly on these squares. */
  placements(length: number): number {
    let count = 0;
    for (let line = 0; line < SIDE; line += 1) {
      // A row and a column side by side, with a clear bit between them.
      const both = (this.row(line) << (SIDE + 1)) | this.column(line);
      let starts = both;
      for (let along = 1; along < length; along += 1) starts &= both >> along;
      count += bitCount(starts);
    }
    return count;
  }

  row(y: number): number {
    return this.rows[y + MARGIN] ?? 0;
  }

  column(x: number): number {
    return this.columns[x + MARGIN] ?? 0;
  }

  /** A row if `across`, or else a column. */
  line(across: boolean, index: number): number {
    return across ? this.row(index) : this.column(index);
  }

  has(x: number, y: number): boolean {
    return ((this.row(y) >> x) & 1) === 1;
  }

  add(x: number, y: number): void {
    this.rows[y + MARGIN] = this.row(y) | (1 << x);
    this.columns[x + MARGIN] = this.column(x) | (1 << y);
  }

  remove(x: number, y: number): void {
    this.rows[y + MARGIN] = this.row(y) & ~(1 << x);
    this.columns[x + MARGIN] = this.column(x) & ~(1 << y);
  }

  removeWithNeighbours(x: number, y: number): void {
    clearCross(this.rows, y + MARGIN, x);
    clearCross(this.columns, x + MARGIN, y);
  }
}

function clearCross(lines: Int32Array, line: number, place: number): void {
  lines[line - 1] = (lines[line - 1] ?? 0) & ~(1 << place);
  lines[line] = (lines[line] ?? 0) & ~((7 << place) >> 1);
  lines[line + 1] = (lines[line + 1] ?? 0) & ~(1 << place);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** How many set bits follow bit `place` without a break. */
export function runAfter(mask: number, place: number): number {
  return lowestBit(~(mask >> (place + 1)));
}

/** How many set bits come before bit `place` without a break. */
export function runBefore(mask: number, place: number): number {
  return Math.clz32(~((mask << 1) << (31 - place)));
}

function bitCount(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
