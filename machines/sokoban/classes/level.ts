import type { Square } from '../../kit/square.ts';

/** The part of a puzzle that never changes. Every replica shares one. */
export class Level {
  readonly rows: number;
  readonly cols: number;
  /** Where the robots start, in reading order. */
  readonly robots: readonly Square[];
  readonly crates: readonly Square[];
  /** @hidden */
  readonly goals: readonly Square[];
  /** @hidden The rows in XSB notation. */
  readonly board: readonly string[];
  /** @hidden */
  private readonly floor: Uint8Array;

  /** @hidden */
  constructor(board: readonly string[]) {
    this.board = board;
    this.rows = board.length;
    this.cols = Math.max(0, ...board.map((row) => row.length));
    this.robots = squaresWith(board, '@+');
    this.crates = squaresWith(board, '$*');
    this.goals = squaresWith(board, '.*+');
    this.floor = new Uint8Array(this.rows * this.cols);
    for (const [row, col] of this.reach('#')) this.floor[row * this.cols + col] = 1;
  }

  /** Beyond the edge, all is wall. */
  isWall(square: Square): boolean {
    const [row, col] = square;
    return row < 0 || col < 0 || row >= this.rows || col >= this.cols || this.at(row, col) === '#';
  }

  isGoal(square: Square): boolean {
    return '.*+'.includes(this.at(...square));
  }

  /** @hidden Whether a square is on the robots' side of the walls. */
  isInside(square: Square): boolean {
    return !this.isWall(square) && this.floor[square[0] * this.cols + square[1]] === 1;
  }

  /** @hidden The squares that the robots could walk to, if only the `barriers` stopped them. */
  reach(barriers: string): Square[] {
    const found = [...this.robots];
    const seen = new Uint8Array(this.rows * this.cols);
    const visit = (row: number, col: number): void => {
      const index = row * this.cols + col;
      if (this.isWall([row, col]) || seen[index] || barriers.includes(this.at(row, col))) return;
      seen[index] = 1;
      found.push([row, col]);
    };
    for (const [row, col] of found) seen[row * this.cols + col] = 1;
    for (const [row, col] of found) {
      visit(row - 1, col);
      visit(row + 1, col);
      visit(row, col - 1);
      visit(row, col + 1);
    }
    return found;
  }

  /** @hidden */
  private at(row: number, col: number): string {
    return this.board[row]?.[col] ?? ' ';
  }
}

function squaresWith(board: readonly string[], symbols: string): Square[] {
  const squares: Square[] = [];
  board.forEach((line, row) => {
    for (let col = 0; col < line.length; col += 1)
      if (symbols.includes(line.charAt(col))) squares.push([row, col]);
  });
  return squares;
}
