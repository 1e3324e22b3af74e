import { lifeline, observe } from '../../kit/observe.ts';
import { MazeSolver } from './maze-solver.ts';

/** Depth-first search by recursion: the lab's own algorithm. */
export class RecursiveSolver extends MazeSolver {
  readonly [lifeline] = 'solver:RecursiveSolver';

  /** Its body is the machine in recursive-machine.ts. */
  declare solveMaze: (r: number, c: number, depth: number) => boolean;

  markDeadEnd(r: number, c: number): void {
    this.search.marks = this.visited.with(r, c, 'deadEnd');
  }
}

observe(RecursiveSolver);
