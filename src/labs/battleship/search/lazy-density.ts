import { SIDE } from '../../../../machines/battleship/rules.ts';
import { lowestBit, WHOLE_LINE } from './bit-grid.ts';
import type { BitGrid } from './bit-grid.ts';
import { DensityTables } from './density-tables.ts';

/** A score's unit. Each diagonal neighbour that is ruled out adds one sixteenth. */
export const PLACEMENT = 16;
/** By the free diagonal neighbours, as four bits. */
const WEIGHTS = Uint8Array.from({ length: 16 }, (_, free) =>
  [1, 2, 4, 8].reduce((weight, bit) => weight + (free & bit ? 0 : 1), PLACEMENT),
);
/** The rows' keys are the leaves of a binary tree, in which each node holds its larger child. */
const FIRST_LEAF = 16;
const ODD_BITS = 0xaaaa;

/**
 * The best square to hunt at, without a recount. Each row remembers its best as a key: the score,
 * then the square. A miss lowers scores, so a key is an upper bound, and a row is scanned again
 * only when its key is the highest and has gone stale.
 */
export class LazyDensity {
  tables = DensityTables.of([]);
  private readonly room: BitGrid;
  private readonly keys = new Int32Array(2 * FIRST_LEAF);
  /** 1 while the 2-ship lives: then any square of one colour may be needed, and none of the other. */
  private keepsColour = 0;
  private hasKeys = false;

  constructor(room: BitGrid) {
    this.room = room;
  }

  restart(afloat: readonly number[]): void {
    this.tables = DensityTables.of(afloat);
    this.keepsColour = Number(afloat.includes(2));
    this.hasKeys = false;
  }

  /** The diagonal neighbours are the only squares whose score a miss raises. */
  noteMiss(x: number, y: number): void {
    if (!this.hasKeys) return;
    // At an edge, both diagonals are the same square.
    const left = Math.abs(x - 1);
    const right = x < SIDE - 1 ? x + 1 : left;
    for (let row = y > 0 ? y - 1 : 1; row <= y + 1 && row < SIDE; row += 2) {
      const raised = larger(this.keyAt(left, row), this.keyAt(right, row));
      if (this.isCandidate(left, row) && raised > this.keyOf(row)) this.setKey(row, raised);
    }
  }

  /** The best square's number, or -1 where no surviving ship fits. */
  best(): number {
    if (!this.hasKeys) for (let y = 0; y < SIDE; y += 1) this.scan(y);
    this.hasKeys = true;
    for (;;) {
      const top = this.keys[1] ?? 0;
      if (top >> 8 === 0) return -1;
      const x = top & 15;
      const y = (top >> 4) & 15;
      if (this.keyAt(x, y) === top) return y * SIDE + x;
      this.scan(y);
    }
  }

  scoreAt(x: number, y: number): number {
    return this.isCandidate(x, y) ? this.keyAt(x, y) >> 8 : 0;
  }

  private isCandidate(x: number, y: number): boolean {
    return (this.keepsColour & ~(x + y)) === 0;
  }

  /** `keyAt` along a row, with all that the row's squares share read once. */
  private scan(y: number): void {
    const { room, tables, keepsColour } = this;
    const row = room.row(y);
    const above = room.row(y - 1) << 1;
    const below = room.row(y + 1) << 2;
    let top = 0;
    const candidates = keepsColour ? ODD_BITS >> (y & 1) : WHOLE_LINE;
    for (let left = row & candidates; left !== 0; left &= left - 1) {
      const x = lowestBit(left);
      const placements = tables.through(row, x) + tables.through(room.column(x), y);
      top = larger(top, ((placements * weightOf(above, below, x)) << 8) | x);
    }
    this.setKey(y, top | (y << 4));
  }

  private keyAt(x: number, y: number): number {
    const { room, tables } = this;
    const placements = tables.through(room.row(y), x) + tables.through(room.column(x), y);
    const weight = weightOf(room.row(y - 1) << 1, room.row(y + 1) << 2, x);
    return ((placements * weight) << 8) | (y << 4) | x;
  }

  private keyOf(y: number): number {
    return this.keys[FIRST_LEAF + y] ?? 0;
  }

  private setKey(y: number, key: number): void {
    const { keys } = this;
    let top = key;
    for (let node = FIRST_LEAF + y; node > 1; node >>= 1) {
      keys[node] = top;
      top = larger(top, keys[node ^ 1] ?? 0);
    }
    keys[1] = top;
  }
}

function weightOf(above: number, below: number, x: number): number {
  return WEIGHTS[((above >> x) & 5) | ((below >> x) & 10)] ?? 0;
}

/** `Math.max` without a branch, which the processor could not predict here. */
function larger(one: number, other: number): number {
  const difference = one - other;
  return one - (difference & (difference >> 31));
}
