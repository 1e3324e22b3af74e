import { lifeline, observe } from '../../kit/observe.ts';
import type { SquareMap } from '../../kit/square-map.ts';
import { push } from '../../kit/stack.ts';
import type { Mark, Search } from '../search.ts';
import type { Maze } from './maze.ts';
import { OutputArea } from './output-area.ts';

/** What every way of searching needs. A solver is a short-lived view of the machine's context. */
export abstract class MazeSolver<State extends Search = Search> {
  abstract readonly [lifeline]: string;
  /** @hidden */
  protected readonly search: State;

  /** @hidden */
  constructor(search: State) {
    this.search = search;
  }

  get maze(): Maze {
    return this.search.maze;
  }

  get output(): OutputArea {
    return new OutputArea(this.search);
  }

  get endSquare(): boolean {
    return this.search.endSquare;
  }

  protected get visited(): SquareMap<Mark> {
    return this.search.marks;
  }

  isVisited(r: number, c: number): boolean {
    return this.visited.get(r, c) !== undefined;
  }

  markVisited(r: number, c: number, depth: number): void {
    enter(this.search, r, c, depth);
  }

  reachEnd(r: number, c: number, depth: number): void {
    enter(this.search, r, c, depth);
    extendPath(this.search, r, c);
    this.search.endSquare = true;
  }

  addToPath(r: number, c: number): void {
    extendPath(this.search, r, c);
  }
}

observe(MazeSolver);

function enter(search: Search, r: number, c: number, depth: number): void {
  search.marks = search.marks.with(r, c, 'visited');
  search.visitedCount += 1;
  search.maxDepth = Math.max(search.maxDepth, depth);
}

function extendPath(search: Search, r: number, c: number): void {
  search.marks = search.marks.with(r, c, 'path');
  search.path = push(search.path, [r, c]);
}
