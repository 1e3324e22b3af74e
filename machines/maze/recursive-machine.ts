import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { top } from '../kit/stack.ts';
import { RecursiveSolver } from './classes/recursive-solver.ts';
import * as steps from './recursive-steps.ts';
import type { Recursion } from './recursive-steps.ts';
import { newSearch } from './search.ts';
import type { SearchInput } from './search.ts';

const copy = (context: Recursion): Recursion => ({ ...context });
export const step =
  (change: (draft: Recursion) => void) =>
  ({ context }: { context: Recursion }): Recursion =>
    revise(context, copy, change);

/** A guard that asks about the square of the innermost call. */
const here =
  (question: (solver: RecursiveSolver, r: number, c: number) => boolean) =>
  ({ context }: { context: Recursion }): boolean => {
    const { r, c } = top(context.stack);
    return question(new RecursiveSolver(context), r, c);
  };

/**
 * `solveMaze(r, c, depth)`, one step at a time. The call stack is in the context, and the base
 * cases are the guards of `checking`, in the order in which the code tests them.
 */
export const recursiveMachine = setup({
  types: { context: {} as Recursion, input: {} as SearchInput, events: {} as { type: 'STEP' } },
  guards: {
    offGrid: here((solver, r, c) => !solver.maze.contains(r, c)),
    wall: here((solver, r, c) => solver.maze.isWall(r, c)),
    visited: here((solver, r, c) => solver.isVisited(r, c)),
    end: here((solver, r, c) => solver.maze.isEnd(r, c)),
    stackEmpty: ({ context }) => context.stack === null,
    directionLeft: ({ context }) => top(context.stack).tried < context.order.length,
  },
  actions: {
    callAtStart: assign(step(steps.callAtStart)),
    callNeighbour: assign(step(steps.callNeighbour)),
    showPosition: assign(step(steps.showPosition)),
    leaveEdge: assign(step(steps.leaveEdge)),
    leaveWall: assign(step(steps.leaveWall)),
    leaveVisited: assign(step(steps.leaveVisited)),
    reachEnd: assign(step(steps.reachEnd)),
    markVisited: assign(step(steps.markVisited)),
    markDeadEnd: assign(step(steps.markDeadEnd)),
    addToPath: assign(step(steps.addToPath)),
    report: assign(step(steps.report)),
  },
}).createMachine({
  id: 'solveMaze',
  context: ({ input }) => ({ ...newSearch(input), stack: null }),
  initial: 'ready',
  states: {
    ready: { on: { STEP: { target: 'called', actions: 'callAtStart' } } },
    called: { on: { STEP: { target: 'checking', actions: 'showPosition' } } },
    checking: {
      on: {
        STEP: [
          { guard: 'offGrid', target: 'exploring', actions: 'leaveEdge' },
          { guard: 'wall', target: 'exploring', actions: 'leaveWall' },
          { guard: 'visited', target: 'exploring', actions: 'leaveVisited' },
          { guard: 'end', target: 'unwinding', actions: 'reachEnd' },
          { target: 'exploring', actions: 'markVisited' },
        ],
      },
    },
    exploring: {
      on: {
        STEP: [
          { guard: 'stackEmpty', target: 'noPath', actions: 'report' },
          { guard: 'directionLeft', target: 'called', actions: 'callNeighbour' },
          { actions: 'markDeadEnd' },
        ],
      },
    },
    unwinding: {
      on: {
        STEP: [
          { guard: 'stackEmpty', target: 'solved', actions: 'report' },
          { actions: 'addToPath' },
        ],
      },
    },
    solved: { type: 'final' },
    noPath: { type: 'final' },
  },
});
