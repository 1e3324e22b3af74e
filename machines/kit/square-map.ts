import { Vector } from './vector.ts';

/**
 * An immutable mark for each square of a board. Squares are kept in Z-order, so that neighbours
 * on the board share branches of the trie: row by row takes up to three times the memory.
 */
export class SquareMap<Mark> {
  static readonly EMPTY = new SquareMap<never>(Vector.EMPTY);

  private readonly marks: Vector<Mark>;

  private constructor(marks: Vector<Mark>) {
    this.marks = marks;
  }

  get(row: number, col: number): Mark | undefined {
    return row < 0 || col < 0 ? undefined : this.marks.get(zOrder(row, col));
  }

  with(row: number, col: number, mark: Mark): SquareMap<Mark> {
    return new SquareMap(this.marks.with(zOrder(row, col), mark));
  }
}

function zOrder(row: number, col: number): number {
  return (spread(row) << 1) | spread(col);
}

/** Puts a zero between the bits of a number below 32,768. */
function spread(value: number): number {
  let bits = (value | (value << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}
