import type { Heap } from '../../kit/heap.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import type { Square } from '../../kit/square.ts';
import type { SquareMap } from '../../kit/square-map.ts';
import type { Vector } from '../../kit/vector.ts';
import type { Position, Search } from '../search.ts';
import { MazeSolver } from './maze-solver.ts';

/** A square in the queue, which remembers the square that it was reached from. */
export interface Reached extends Position {
  readonly from: Reached | undefined;
}

/** A square in A*'s queue. `total` is its depth plus the estimate of the way left. */
export interface Candidate extends Reached {
  readonly total: number;
}

export interface QueueSearch extends Search {
  /** Set for A*, which keeps its queue in `open`, and the least depth found for each square. */
  readonly informed: boolean;
  open: Heap<Candidate>;
  depths: SquareMap<number>;
  /** Every square ever queued. Those from `head` on are still waiting. */
  queue: Vector<Reached>;
  head: number;
  current: Reached | undefined;
}

/** Breadth-first search: the nearest squares first, so the path that it finds is a shortest one. */
export class BreadthFirstSolver extends MazeSolver<QueueSearch> {
  readonly [lifeline]: string = 'solver:BreadthFirstSolver';

  /** Its body is the machine in breadth-first-machine.ts. */
  declare solveMaze: (r: number, c: number) => boolean;

  private get queue(): Vector<Reached> {
    return this.search.queue;
  }

  isQueueEmpty(): boolean {
    return this.search.head === this.queue.length;
  }

  enqueue(r: number, c: number, depth: number): void {
    this.search.queue = this.queue.append({ r, c, depth, from: this.search.current });
    this.search.marks = this.visited.with(r, c, 'queued');
  }

  dequeue(): Square {
    const front = this.queue.get(this.search.head);
    if (!front) throw new Error('The queue is empty: ask isQueueEmpty() first.');
    this.search.head += 1;
    this.search.current = front;
    return [front.r, front.c];
  }
}

observe(BreadthFirstSolver);
