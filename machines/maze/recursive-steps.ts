import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import type { Square } from '../kit/square.ts';
import { pop, push, top } from '../kit/stack.ts';
import type { Stack } from '../kit/stack.ts';
import { RecursiveSolver } from './classes/recursive-solver.ts';
import { summary } from './result.ts';
import type { Position, Search } from './search.ts';

/** One call of `solveMaze`: its arguments, and how many of its four calls it has made. */
export interface Frame extends Position {
  readonly tried: number;
}

export interface Recursion extends Search {
  stack: Stack<Frame>;
}

export function callAtStart(draft: Recursion): void {
  call(draft, draft.maze.start, 0);
  say('call', `Call solveMaze at the start, ${squareName(draft.maze.start)}, with depth 0.`);
}

export function callNeighbour(draft: Recursion): void {
  const { r, c, depth, tried } = top(draft.stack);
  const direction = draft.order[tried] ?? 'N';
  const next = neighbour([r, c], direction);
  draft.stack = push(pop(draft.stack), { r, c, depth, tried: tried + 1 });
  call(draft, next, depth + 1);
  const way = DIRECTION_NAMES[direction];
  say(way, `From (${r},${c}), try ${way}: call solveMaze at ${squareName(next)}.`);
}

export function showPosition(draft: Recursion): void {
  const { r, c, depth } = top(draft.stack);
  new RecursiveSolver(draft).output.showPosition(r, c, depth);
  say('show', `First show where we are: (${r},${c}), depth ${depth}.`);
}

// A guard leaves no note, so each base case repeats the question that decided it: the diagram
// then shows that one question, and not those before it that came to nothing.

export function leaveEdge(draft: Recursion): void {
  const { r, c } = top(draft.stack);
  draft.maze.contains(r, c);
  giveBack(draft, false, 'offGrid', 'is off the grid');
}

export function leaveWall(draft: Recursion): void {
  const { r, c } = top(draft.stack);
  draft.maze.isWall(r, c);
  giveBack(draft, false, 'wall', 'is a wall');
}

export function leaveVisited(draft: Recursion): void {
  const { r, c } = top(draft.stack);
  new RecursiveSolver(draft).isVisited(r, c);
  giveBack(draft, false, 'visited', 'was visited already');
}

export function reachEnd(draft: Recursion): void {
  const { r, c, depth } = top(draft.stack);
  draft.maze.isEnd(r, c);
  say('end', `(${r},${c}) is the end square, at depth ${depth}!`);
  new RecursiveSolver(draft).reachEnd(r, c, depth);
  giveBack(draft, true, 'found', 'sets endSquare and returns true');
}

export function markVisited(draft: Recursion): void {
  const { r, c, depth } = top(draft.stack);
  new RecursiveSolver(draft).markVisited(r, c, depth);
  say('mark', `(${r},${c}) is open and new: mark it visited.`);
}

export function markDeadEnd(draft: Recursion): void {
  const { r, c, tried } = top(draft.stack);
  new RecursiveSolver(draft).markDeadEnd(r, c);
  const ways = tried === draft.order.length ? 'all four ways' : `only ${tried} ways`;
  giveBack(draft, false, 'deadEnd', `is a dead end, with ${ways} tried`);
}

export function addToPath(draft: Recursion): void {
  const { r, c, tried } = top(draft.stack);
  new RecursiveSolver(draft).addToPath(r, c);
  const way = DIRECTION_NAMES[draft.order[tried - 1] ?? 'N'];
  giveBack(draft, true, way, `is on the path, since ${way} led to the end`);
}

export function report(draft: Recursion): void {
  draft.looking = undefined;
  say('call', summary(draft));
}

function call(draft: Recursion, [r, c]: Square, depth: number): void {
  noteCall(new RecursiveSolver(draft), 'solveMaze', r, c, depth);
  draft.stack = push(draft.stack, { r, c, depth, tried: 0 });
  draft.looking = [r, c];
}

function giveBack(draft: Recursion, found: boolean, line: string, reason: string): void {
  const { r, c } = top(draft.stack);
  noteReturn(found);
  draft.stack = pop(draft.stack);
  draft.looking = [r, c];
  const onward = draft.stack ? `back to depth ${draft.stack.top.depth}` : 'the first call is over';
  say(line, `(${r},${c}) ${reason}: ${onward}.`);
}
