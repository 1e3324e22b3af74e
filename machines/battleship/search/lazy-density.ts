import { SIDE } from '../rules.ts';
import { lowestBit, WHOLE_LINE } from './bit-grid.ts';
import type { BitGrid } from './bit-grid.ts';
import { DensityTables } from './density-tables.ts';

/** A score's unit. Each diagonal neighbour that is ruled out adds one sixteenth. */
export const PLACEMENT = 16;
/** By the free diagonal neighbours, as four bits. */
const WEIGHTS = Uint8Array.from({ length: 16 }, (_, free) =>
  [1, 2, 4, 8].reduce((weight, bit) => weight + (free & bit ? 0 : 1), PLACEMENT),
);
const ODD_COLUMNS = 0x2aaa;

/**
 * The best square to hunt at, without a recount. Each row remembers its best as a key: the score,
 * then the square. A miss lowers scores, so a key is an upper bound, and a row is scanned again
 * only when its key is the highest and has gone stale.
 */
export class LazyDensity {
  tables = DensityTables.of([]);
  private readonly room: BitGrid;
  private readonly keys = new Int32Array(SIDE);
  /** The columns worth a shot, in even rows and in odd ones. */
  private evenRows = WHOLE_LINE;
  private oddRows = WHOLE_LINE;

  constructor(room: BitGrid) {
    this.room = room;
  }

  /** While the 2-ship lives, every square of one colour may be needed, and none of the other. */
  restart(afloat: readonly number[]): void {
    this.tables = DensityTables.of(afloat);
    const keepsColour = afloat.includes(2);
    this.evenRows = keepsColour ? ODD_COLUMNS : WHOLE_LINE;
    this.oddRows = keepsColour ? WHOLE_LINE ^ ODD_COLUMNS : WHOLE_LINE;
    for (let y = 0; y < SIDE; y += 1) this.scan(y);
  }

  /** The diagonal neighbours are the only squares whose score a miss raises. */
  noteMiss(x: number, y: number): void {
    const beside = (5 << x) >> 1;
    if (y > 0) this.raise(y - 1, beside);
    if (y < SIDE - 1) this.raise(y + 1, beside);
  }

  /** The best square's number, or -1 where no surviving ship fits. */
  best(): number {
    for (;;) {
      let top = 0;
      for (let y = 0; y < SIDE; y += 1) top = larger(top, this.keys[y] ?? 0);
      if (top >> 8 === 0) return -1;
      const x = top & 15;
      const y = (top >> 4) & 15;
      if (this.keyAt(x, y) === top) return y * SIDE + x;
      this.scan(y);
    }
  }

  scoreAt(x: number, y: number): number {
    return (this.candidates(y) >> x) & 1 ? this.keyAt(x, y) >> 8 : 0;
  }

  private candidates(y: number): number {
    return this.room.row(y) & (y & 1 ? this.oddRows : this.evenRows);
  }

  private scan(y: number): void {
    this.keys[y] = 0;
    this.raise(y, WHOLE_LINE);
  }

  private raise(y: number, columns: number): void {
    let top = this.keys[y] ?? 0;
    for (let left = this.candidates(y) & columns; left !== 0; left &= left - 1)
      top = larger(top, this.keyAt(lowestBit(left), y));
    this.keys[y] = top;
  }

  private keyAt(x: number, y: number): number {
    const { room, tables } = this;
    const placements = tables.through(room.row(y), x) + tables.through(room.column(x), y);
    const diagonals = (((room.row(y - 1) << 1) >> x) & 5) | (((room.row(y + 1) << 2) >> x) & 10);
    return ((placements * (WEIGHTS[diagonals] ?? 0)) << 8) | (y << 4) | x;
  }
}

/** `Math.max` without a branch, which the processor could not predict here. */
function larger(one: number, other: number): number {
  const difference = one - other;
  return one - (difference & (difference >> 31));
}
