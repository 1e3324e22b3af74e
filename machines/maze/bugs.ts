import { assign } from 'xstate';
import { leftOut } from '../kit/listing.ts';
import type { Edit } from '../kit/listing.ts';
import { quietly, say } from '../kit/notebook.ts';
import { noteCall } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import type { Direction } from '../kit/square.ts';
import { pop, push, top } from '../kit/stack.ts';
import { RecursiveSolver } from './classes/recursive-solver.ts';
import { ARGUMENTS } from './listings.ts';
import { recursiveMachine, step } from './recursive-machine.ts';
import { markVisited } from './recursive-steps.ts';
import type { Recursion } from './recursive-steps.ts';

function callWithSameDepth(draft: Recursion): void {
  const frame = top(draft.stack);
  const direction = draft.order[frame.tried] ?? 'N';
  const [r, c] = (draft.looking = neighbour([frame.r, frame.c], direction));
  const caller = push(pop(draft.stack), { ...frame, tried: frame.tried + 1 });
  draft.stack = push(caller, { r, c, depth: frame.depth, tried: 0 });
  noteCall(new RecursiveSolver(draft), 'solveMaze', r, c, frame.depth);
  const way = DIRECTION_NAMES[direction];
  say(way, `From (${frame.r},${frame.c}), try ${way}: call solveMaze at ${squareName([r, c])}.`);
}

/** With a base case missing, the square to be marked need not be open and new. */
function markUnchecked(draft: Recursion): void {
  const { r, c, depth } = top(draft.stack);
  const isWall = quietly(() => draft.maze.isWall(r, c));
  if (!isWall && !draft.marks.get(r, c)) return markVisited(draft);
  new RecursiveSolver(draft).markVisited(r, c, depth);
  const fact = isWall ? 'is a wall' : 'was visited already';
  say('mark', `(${r},${c}) ${fact}, but nothing checks that: mark it visited.`);
}

/** Mistakes that students make in `solveMaze`: each is the recursive machine with one part replaced. */
export const MAZE_BUGS = [
  {
    id: 'forgets-visited',
    title: 'Forgets to check visited',
    machine: recursiveMachine.provide({
      guards: { visited: () => false },
      actions: { markVisited: assign(step(markUnchecked)) },
    }),
    edits: (): Edit[] => ['if visited:', 'if (visited[r][c])'].map(leftOut),
  },
  {
    id: 'ignores-walls',
    title: 'Walks through walls',
    machine: recursiveMachine.provide({
      guards: { wall: () => false },
      actions: { markVisited: assign(step(markUnchecked)) },
    }),
    edits: (): Edit[] => ['if a wall:', 'if (maze[r][c] == -1)'].map(leftOut),
  },
  {
    id: 'three-directions',
    title: 'Leaves out the last direction',
    machine: recursiveMachine.provide({
      guards: { directionLeft: ({ context }) => top(context.stack).tried < 3 },
    }),
    edits(order: readonly Direction[]): Edit[] {
      const call = `solveMaze(${ARGUMENTS[order.at(-1) ?? 'W']},`;
      return [`if ${call}`, `if (${call}`].map(leftOut);
    },
  },
  {
    id: 'same-depth',
    title: 'Passes depth, not depth + 1',
    machine: recursiveMachine.provide({
      actions: { callNeighbour: assign(step(callWithSameDepth)) },
    }),
    edits: (): Edit[] => [['depth+1', 'depth']],
  },
] as const;
