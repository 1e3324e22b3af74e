import type { Square } from '../../../../machines/kit/square.ts';
import { MAX_SIDE } from '../read/board.ts';

export type Board = readonly string[];

/** What each brush makes of each symbol. A second dab of a piece takes it away. */
const SYMBOLS = '# .$*@+';
export const BRUSHES = {
  Wall: '#######',
  Floor: '       ',
  Crate: '$$* .$*',
  Goal: '.. *$+@',
  Robot: '@@+@+ .',
};
export type Brush = keyof typeof BRUSHES;

const NAMES = ['wall', 'floor', 'goal', 'crate', 'crate on a goal', 'robot', 'robot on a goal'];

export const EMPTY_ROOM: Board = [
  '########',
  '#      #',
  '# @    #',
  '#      #',
  '#      #',
  '########',
];

const kindAt = (board: Board, [row, col]: Square): number =>
  SYMBOLS.indexOf(board[row]?.[col] ?? ' ');

export function nameAt(board: Board, square: Square): string {
  return NAMES[kindAt(board, square)] ?? '';
}

export function widthOf(board: Board): number {
  return Math.max(...board.map((row) => row.length));
}

export function painted(board: Board, square: Square, brush: Brush): Board {
  const [row, col] = square;
  const line = (board[row] ?? '').padEnd(widthOf(board));
  const symbol = BRUSHES[brush].charAt(kindAt(board, square));
  return symbol === line[col]
    ? board
    : board.with(row, line.slice(0, col) + symbol + line.slice(col + 1));
}

/** The squares after `from` on the way to `to`: a quick pointer is not seen on each of them. */
export function strokeTo(from: Square, to: Square): Square[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => [
    from[0] + Math.round((down * (index + 1)) / length),
    from[1] + Math.round((across * (index + 1)) / length),
  ]);
}

/** One row more or fewer, just inside the bottom edge, so that a closed wall stays closed. */
export function withRows(board: Board, change: 1 | -1): Board {
  const count = board.length + change;
  if (count < 3 || count > MAX_SIDE) return board;
  const added = (board.at(-2) ?? '').replace(/[^#]/g, ' ');
  return change > 0 ? board.toSpliced(-1, 0, added) : board.toSpliced(-2, 1);
}

export function withColumns(board: Board, change: 1 | -1): Board {
  return transposed(withRows(transposed(board), change));
}

function transposed(board: Board): Board {
  return Array.from({ length: widthOf(board) }, (_, col) =>
    board.map((row) => row[col] ?? ' ').join(''),
  );
}
