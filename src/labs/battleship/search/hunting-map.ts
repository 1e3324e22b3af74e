import { pointOf, SIDE, SQUARES } from '../../../../machines/battleship/rules.ts';
import { BitGrid, lowestBit, runAfter, WHOLE_LINE } from './bit-grid.ts';
import { NEAR } from './score-tables.ts';
import type { ScoreTables } from './score-tables.ts';

/** How good each square is to hunt at: its placements, times a factor for its surroundings. */
export class HuntingMap {
  /** Where a ship that is not yet found may lie. It only shrinks during a game. */
  readonly unfound = new BitGrid();
  tables: ScoreTables;
  private readonly across = new Float64Array(SQUARES);
  private readonly down = new Float64Array(SQUARES);
  private readonly factors = new Float64Array(SQUARES);
  /** The masks that the arrays were last brought up to date with: rows, then columns. */
  private readonly counted = new Int32Array(2 * SIDE);
  private readonly factored = new Int32Array(SIDE);

  constructor(tables: ScoreTables) {
    this.tables = tables;
  }

  startGame(): void {
    this.unfound.fill(WHOLE_LINE);
    this.forgetFactors();
  }

  use(tables: ScoreTables): void {
    const isNewStage = tables.tuning !== this.tables.tuning;
    this.tables = tables;
    this.counted.fill(-1);
    if (isNewStage) this.forgetFactors();
  }

  /** The best square, or -1 where no surviving ship fits. It also brings `scoreAt` up to date. */
  best(): number {
    this.refresh();
    let best = -1;
    let top = 0;
    for (let square = 0; square < SQUARES; square += 1) {
      const score = this.scoreAt(square);
      if (score <= top) continue;
      best = square;
      top = score;
    }
    return best;
  }

  scoreAt(square: number): number {
    const across = this.across[square] ?? 0;
    const down = this.down[square] ?? 0;
    const weaker = (across + down - Math.abs(across - down)) / 2;
    return (across + down + this.tables.tuning.balance * weaker) * (this.factors[square] ?? 0);
  }

  private forgetFactors(): void {
    this.factors.set(this.tables.places);
    this.factored.fill(WHOLE_LINE);
  }

  private refresh(): void {
    for (let line = 0; line < SIDE; line += 1) {
      const row = this.unfound.row(line);
      const column = this.unfound.column(line);
      if (this.counted[line] !== row) this.count(row, this.across, line * SIDE, 1);
      if (this.counted[SIDE + line] !== column) this.count(column, this.down, line, SIDE);
      for (let gone = (this.factored[line] ?? 0) & ~row; gone !== 0; gone &= gone - 1)
        this.ruleOut(line * SIDE + lowestBit(gone));
      this.counted[line] = this.factored[line] = row;
      this.counted[SIDE + line] = column;
    }
  }

  private count(mask: number, into: Float64Array, first: number, stride: number): void {
    const { lines } = this.tables;
    let before = 0;
    for (let place = 0; place < SIDE; place += 1) {
      const free = (mask >> place) & 1;
      into[first + place * stride] = free * (lines[runAfter(mask, place) * SIDE + before] ?? 0);
      before = free * (before + 1);
    }
  }

  private ruleOut(square: number): void {
    const { x, y } = pointOf(square);
    const { factors } = this;
    const { near } = this.tables;
    const [left, right] = [Math.max(0, x - NEAR), Math.min(SIDE - 1, x + NEAR)];
    for (let row = Math.max(0, y - NEAR); row <= Math.min(SIDE - 1, y + NEAR); row += 1) {
      const offset = (row - y + NEAR) * (2 * NEAR + 1) + NEAR - x;
      for (let column = left; column <= right; column += 1)
        factors[row * SIDE + column] =
          (factors[row * SIDE + column] ?? 0) * (near[offset + column] ?? 1);
    }
  }
}
