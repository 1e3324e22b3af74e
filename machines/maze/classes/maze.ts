import { lifeline, observe } from '../../kit/observe.ts';
import type { Square } from '../../kit/square.ts';
import { WALL } from '../layout.ts';
import type { MazeLayout } from '../layout.ts';

const BLACK = -1;
const WHITE = 0;
const START = 1;
const END = 2;

/** The fixed grid, in the lab's numbers: -1 wall, 0 open, 1 start, 2 end. No step changes it. */
export class Maze {
  readonly [lifeline] = 'maze:Maze';
  readonly rows: number;
  readonly cols: number;
  readonly start: Square;
  readonly ends: readonly Square[];
  private readonly maze: readonly Int8Array[];

  /** @hidden */
  constructor({ grid, start, ends }: MazeLayout) {
    this.rows = grid.length;
    this.cols = grid[0]?.length ?? 0;
    this.start = start;
    this.ends = ends;
    this.maze = grid.map((row) =>
      Int8Array.from(row, (square) => (square === WALL ? BLACK : WHITE)),
    );
    this.maze[start[0]]?.set([START], start[1]);
    for (const [r, c] of ends) this.maze[r]?.set([END], c);
  }

  contains(r: number, c: number): boolean {
    return r >= 0 && r < this.rows && c >= 0 && c < this.cols;
  }

  isWall(r: number, c: number): boolean {
    return this.maze[r]?.[c] === BLACK;
  }

  isEnd(r: number, c: number): boolean {
    return this.maze[r]?.[c] === END;
  }
}

observe(Maze);
