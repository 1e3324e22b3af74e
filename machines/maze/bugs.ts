import { assign } from 'xstate';
import { revise, say } from '../kit/notebook.ts';
import { noteCall } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import { pop, push, top } from '../kit/stack.ts';
import { RecursiveSolver } from './classes/recursive-solver.ts';
import { recursiveMachine } from './recursive-machine.ts';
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

/** Mistakes that students make in `solveMaze`: each is the recursive machine with one part replaced. */
export const MAZE_BUGS = [
  {
    id: 'forgets-visited',
    title: 'Forgets to check visited',
    machine: recursiveMachine.provide({ guards: { visited: () => false } }),
  },
  {
    id: 'ignores-walls',
    title: 'Walks through walls',
    machine: recursiveMachine.provide({ guards: { wall: () => false } }),
  },
  {
    id: 'three-directions',
    title: 'Leaves out the last direction',
    machine: recursiveMachine.provide({
      guards: { directionLeft: ({ context }) => top(context.stack).tried < 3 },
    }),
  },
  {
    id: 'same-depth',
    title: 'Passes depth, not depth + 1',
    machine: recursiveMachine.provide({
      actions: {
        callNeighbour: assign(({ context }) =>
          revise(context, (old) => ({ ...old }), callWithSameDepth),
        ),
      },
    }),
  },
] as const;
