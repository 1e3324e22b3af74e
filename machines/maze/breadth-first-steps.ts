import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import type { Square } from '../kit/square.ts';
import { AStarSolver } from './classes/a-star-solver.ts';
import { BreadthFirstSolver } from './classes/breadth-first-solver.ts';
import type { Candidate, QueueSearch, Reached } from './classes/breadth-first-solver.ts';
import { summary } from './result.ts';

export interface BreadthFirst extends QueueSearch {
  /** How many of the current square's four neighbours have been looked at. */
  tried: number;
}

export function solverOf(context: BreadthFirst): BreadthFirstSolver {
  return context.informed ? new AStarSolver(context) : new BreadthFirstSolver(context);
}

function current(context: BreadthFirst): Reached {
  if (!context.current) throw new Error('No square has been taken from the queue yet.');
  return context.current;
}

export function currentSquare(context: BreadthFirst): Square {
  const { r, c } = current(context);
  return [r, c];
}

export function nextNeighbour(context: BreadthFirst): Square {
  return neighbour(currentSquare(context), context.order[context.tried] ?? 'N');
}

export function queueStart(draft: BreadthFirst): void {
  const solver = solverOf(draft);
  const [r, c] = (draft.looking = draft.maze.start);
  noteCall(solver, 'solveMaze', r, c);
  say('call', `Call solveMaze at the start, (${r},${c}).`);
  solver.enqueue(r, c, 0);
  say('queueStart', `Put (${r},${c}) in the queue, with depth 0.`);
}

export function dequeue(draft: BreadthFirst): void {
  const solver = solverOf(draft);
  draft.looking = solver.dequeue();
  draft.tried = 0;
  const { r, c, depth } = current(draft);
  const { total } = current(draft) as Partial<Candidate>;
  const why =
    total === undefined
      ? ''
      : `: ${depth} so far + at least ${total - depth} to go = ${total}, the least`;
  say('dequeue', `Take (${r},${c}) from the front of the queue${why}.`);
  solver.output.showPosition(r, c, depth);
  say('show', `Show where we are: (${r},${c}), depth ${depth}.`);
}

export function reachEnd(draft: BreadthFirst): void {
  const { r, c, depth } = current(draft);
  solverOf(draft).reachEnd(r, c, depth);
  say('end', `(${r},${c}) is the end square, at depth ${depth}: no path is shorter.`);
}

export function markVisited(draft: BreadthFirst): void {
  const { r, c, depth } = current(draft);
  solverOf(draft).markVisited(r, c, depth);
  say('neighbours', `(${r},${c}) is not the end: look at its four neighbours.`);
}

export function skipEdge(draft: BreadthFirst): void {
  draft.maze.contains(...nextNeighbour(draft));
  moveOn(draft, 'offGrid', 'is off the grid: skip it');
}

export function skipWall(draft: BreadthFirst): void {
  draft.maze.isWall(...nextNeighbour(draft));
  moveOn(draft, 'wall', 'is a wall: skip it');
}

export function skipSeen(draft: BreadthFirst): void {
  solverOf(draft).isVisited(...nextNeighbour(draft));
  moveOn(draft, 'visited', 'has been seen already: skip it');
}

export function enqueue(draft: BreadthFirst): void {
  const depth = current(draft).depth + 1;
  solverOf(draft).enqueue(...nextNeighbour(draft), depth);
  moveOn(draft, 'enqueue', `is new: it joins the queue with depth ${depth}`);
}

export function addToPath(draft: BreadthFirst): void {
  const reached = squareName(currentSquare(draft));
  draft.current = current(draft).from;
  const square = (draft.looking = currentSquare(draft));
  solverOf(draft).addToPath(...square);
  say('traceBack', `${reached} was reached from ${squareName(square)}: add that to the path.`);
}

export function report(draft: BreadthFirst): void {
  noteReturn(draft.endSquare);
  draft.looking = draft.current = undefined;
  say(draft.endSquare ? 'found' : 'noPath', summary(draft));
}

function moveOn(draft: BreadthFirst, line: string, finding: string): void {
  const way = DIRECTION_NAMES[draft.order[draft.tried] ?? 'N'];
  draft.looking = nextNeighbour(draft);
  draft.tried += 1;
  say(line, `To the ${way}, ${squareName(draft.looking)} ${finding}.`);
}
