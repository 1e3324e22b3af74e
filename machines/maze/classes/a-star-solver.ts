import { insert, withoutFirst } from '../../kit/heap.ts';
import type { Heap } from '../../kit/heap.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import type { Square } from '../../kit/square.ts';
import { BreadthFirstSolver } from './breadth-first-solver.ts';
import type { Candidate, QueueSearch } from './breadth-first-solver.ts';

/** The least total comes first. Among equals the deepest does, since it is nearest the end. */
const before = (one: Candidate, other: Candidate): boolean =>
  one.total < other.total || (one.total === other.total && one.depth > other.depth);

/** Drops the first candidate, and any behind it whose square has since been reached by a shorter way. */
export function afterFirst(open: Heap<Candidate>, { depths }: QueueSearch): Heap<Candidate> {
  let rest = withoutFirst(open, before);
  while (rest && rest.first.depth !== depths.get(rest.first.r, rest.first.c))
    rest = withoutFirst(rest, before);
  return rest;
}

/** A*: breadth-first search whose queue is ordered by the steps so far plus a guess of those to come. */
export class AStarSolver extends BreadthFirstSolver {
  override readonly [lifeline] = 'solver:AStarSolver';

  override isQueueEmpty(): boolean {
    return this.search.open === null;
  }

  /** A square is worth queueing again only if this way to it is shorter. */
  override isVisited(r: number, c: number): boolean {
    return (this.search.depths.get(r, c) ?? Infinity) <= (this.search.current?.depth ?? 0) + 1;
  }

  /** The distance with no walls in the way. It is never too high, so the path found is a shortest one. */
  estimate(r: number, c: number): number {
    return this.maze.ends.reduce(
      (least, [row, col]) => Math.min(least, Math.abs(row - r) + Math.abs(col - c)),
      Infinity,
    );
  }

  override enqueue(r: number, c: number, depth: number): void {
    const { search } = this;
    search.open = insert(
      search.open,
      { r, c, depth, from: search.current, total: depth + this.estimate(r, c) },
      before,
    );
    search.depths = search.depths.with(r, c, depth);
    search.marks = this.visited.with(r, c, 'queued');
  }

  override dequeue(): Square {
    const { search } = this;
    if (!search.open) throw new Error('The queue is empty: ask isQueueEmpty() first.');
    const { r, c } = (search.current = search.open.first);
    search.open = afterFirst(search.open, search);
    return [r, c];
  }
}

observe(AStarSolver);
