import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { SquareMap } from '../kit/square-map.ts';
import { Vector } from '../kit/vector.ts';
import * as steps from './breadth-first-steps.ts';
import type { BreadthFirst } from './breadth-first-steps.ts';
import type { BreadthFirstSolver } from './classes/breadth-first-solver.ts';
import { newSearch } from './search.ts';
import type { SearchInput } from './search.ts';

const copy = (context: BreadthFirst): BreadthFirst => ({ ...context });
const step =
  (change: (draft: BreadthFirst) => void) =>
  ({ context }: { context: BreadthFirst }): BreadthFirst =>
    revise(context, copy, change);

/** A guard that asks about the next neighbour of the current square. */
const ahead =
  (question: (solver: BreadthFirstSolver, r: number, c: number) => boolean) =>
  ({ context }: { context: BreadthFirst }): boolean =>
    question(steps.solverOf(context), ...steps.nextNeighbour(context));

/** Breadth-first search and A*, which differ only in the order of the queue. The queue is in the context. */
export const breadthFirstMachine = setup({
  types: {
    context: {} as BreadthFirst,
    input: {} as SearchInput & { informed: boolean },
    events: {} as { type: 'STEP' },
  },
  guards: {
    queueEmpty: ({ context }) => steps.solverOf(context).isQueueEmpty(),
    end: ({ context }) => context.maze.isEnd(...steps.currentSquare(context)),
    allTried: ({ context }) => context.tried === context.order.length,
    offGrid: ahead((solver, r, c) => !solver.maze.contains(r, c)),
    wall: ahead((solver, r, c) => solver.maze.isWall(r, c)),
    seen: ahead((solver, r, c) => solver.isVisited(r, c)),
    atStart: ({ context }) => context.current?.from === undefined,
  },
  actions: {
    queueStart: assign(step(steps.queueStart)),
    dequeue: assign(step(steps.dequeue)),
    reachEnd: assign(step(steps.reachEnd)),
    markVisited: assign(step(steps.markVisited)),
    skipEdge: assign(step(steps.skipEdge)),
    skipWall: assign(step(steps.skipWall)),
    skipSeen: assign(step(steps.skipSeen)),
    enqueue: assign(step(steps.enqueue)),
    addToPath: assign(step(steps.addToPath)),
    report: assign(step(steps.report)),
  },
}).createMachine({
  id: 'breadthFirst',
  context: ({ input }) => ({
    ...newSearch(input),
    informed: input.informed,
    open: null,
    depths: SquareMap.EMPTY,
    queue: Vector.EMPTY,
    head: 0,
    current: undefined,
    tried: 0,
  }),
  initial: 'ready',
  states: {
    ready: { on: { STEP: { target: 'choosing', actions: 'queueStart' } } },
    choosing: {
      on: {
        STEP: [
          { guard: 'queueEmpty', target: 'noPath', actions: 'report' },
          { target: 'checking', actions: 'dequeue' },
        ],
      },
    },
    checking: {
      on: {
        STEP: [
          { guard: 'end', target: 'tracingBack', actions: 'reachEnd' },
          { target: 'expanding', actions: 'markVisited' },
        ],
      },
    },
    expanding: {
      always: { guard: 'allTried', target: 'choosing' },
      on: {
        STEP: [
          { guard: 'offGrid', actions: 'skipEdge' },
          { guard: 'wall', actions: 'skipWall' },
          { guard: 'seen', actions: 'skipSeen' },
          { actions: 'enqueue' },
        ],
      },
    },
    tracingBack: {
      on: {
        STEP: [{ guard: 'atStart', target: 'solved', actions: 'report' }, { actions: 'addToPath' }],
      },
    },
    solved: { type: 'final' },
    noPath: { type: 'final' },
  },
});
