import type { Square } from '../../kit/square.ts';
import { pop, push, top } from '../../kit/stack.ts';
import type { Stack } from '../../kit/stack.ts';
import type { Move } from './move.ts';

/** A robot with its own counters and its own history. A change makes a new `Player`. */
export class Player {
  readonly position: Square;
  readonly moves: number;
  readonly pushes: number;
  readonly history: Stack<Move>;
  /** What Redo can bring back. */
  readonly undone: Stack<Move>;

  /** @hidden */
  constructor(
    position: Square,
    moves = 0,
    pushes = 0,
    history: Stack<Move> = null,
    undone: Stack<Move> = null,
  ) {
    this.position = position;
    this.moves = moves;
    this.pushes = pushes;
    this.history = history;
    this.undone = undone;
  }

  /** @hidden `undone` is what is left to redo: nothing, after a new move. */
  after(move: Move, undone: Stack<Move>): Player {
    const pushes = this.pushes + Number(move.isPush);
    return new Player(move.to, this.moves + 1, pushes, push(this.history, move), undone);
  }

  /** @hidden */
  beforeLastMove(): Player {
    const move = top(this.history);
    const pushes = this.pushes - Number(move.isPush);
    const undone = push(this.undone, move);
    return new Player(move.from, this.moves - 1, pushes, pop(this.history), undone);
  }
}
