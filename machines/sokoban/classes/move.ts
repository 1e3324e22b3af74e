import type { Square } from '../../kit/square.ts';
import { towards } from '../request.ts';
import type { Way } from '../request.ts';

/** One entry of an undo history: all that is needed to take a move back. */
export class Move {
  readonly from: Square;
  readonly way: Way;
  /** The number of the crate that it pushed, if it pushed one. */
  readonly crate?: number;
  /** @hidden Its place among the moves of all the players. */
  readonly order: number;

  /** @hidden */
  constructor(from: Square, way: Way, crate: number | undefined, order: number) {
    this.from = from;
    this.way = way;
    this.crate = crate;
    this.order = order;
  }

  get isPush(): boolean {
    return this.crate !== undefined;
  }

  /** @hidden Where the robot ends. */
  get to(): Square {
    return towards(this.from, this.way);
  }

  /** @hidden Where a pushed crate ends. */
  get beyond(): Square {
    return towards(this.from, this.way, 2);
  }
}
