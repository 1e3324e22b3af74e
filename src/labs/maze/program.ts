import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { edited } from '../../../machines/kit/listing.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { counted } from '../../../machines/kit/words.ts';
import { breadthFirstMachine } from '../../../machines/maze/breadth-first-machine.ts';
import type { BreadthFirst } from '../../../machines/maze/breadth-first-steps.ts';
import { MAZE_BUGS } from '../../../machines/maze/bugs.ts';
import { Maze } from '../../../machines/maze/classes/maze.ts';
import { DEFAULT_ORDER, parseOrder } from '../../../machines/maze/direction-order.ts';
import { FLOOR, MAX_SIDE } from '../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { breadthFirstListing, recursiveListing } from '../../../machines/maze/listings.ts';
import { recursiveMachine } from '../../../machines/maze/recursive-machine.ts';
import type { Recursion } from '../../../machines/maze/recursive-steps.ts';
import type { Position } from '../../../machines/maze/search.ts';
import { checkShape } from '../../timeline/json.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';

export type MazeContext = Recursion | BreadthFirst;

const square = z.tuple([z.int(), z.int()]);
const layoutShape = z.object({
  grid: z
    .array(z.string().check(z.regex(/^[#.]+$/), z.maxLength(MAX_SIDE)))
    .check(z.maxLength(MAX_SIDE)),
  start: square,
  ends: z.array(square),
});

export function parseLayout(input: unknown): MazeLayout {
  const mend = 'open the maze itself, and save the run again';
  const layout = checkShape(layoutShape, input, mend);
  const { grid, start, ends } = layout;
  const isOpen = ([row, col]: Square): boolean => grid[row]?.[col] === FLOOR;
  if (grid.some((row) => row.length !== grid[0]?.length))
    throw new InputError("the maze's rows differ in length", mend);
  if (![start, ...ends].every(isOpen))
    throw new InputError('the start or an end is not an open square', mend);
  return layout;
}

/** The square that the search stands on: the innermost call's, or the one taken from the queue. */
export function positionOf(context: MazeContext): Position | undefined {
  return 'stack' in context ? context.stack?.top : context.current;
}

export function mazeProgram({ input, options }: Run<MazeLayout>): Program<MazeContext> {
  const order = parseOrder(options.order ?? DEFAULT_ORDER);
  const maze = new Maze(input);
  const size = `${counted(maze.rows, 'row')} and ${counted(maze.cols, 'column')}`;
  const shared = {
    opening: `A maze of ${size}. The search will start at (${maze.start.join(',')}).`,
    actor: 'User',
    depthOf: (context: MazeContext) => positionOf(context)?.depth ?? 0,
    squareOf: (context: MazeContext) => context.looking,
  };
  const informed = options.algorithm === 'astar';
  if (options.algorithm === 'bfs' || informed) {
    const aside = options.bug
      ? ' The classic bugs are the recursive solver’s, so this search has none.'
      : '';
    const machine = breadthFirstMachine;
    const treeOperations = ['solveMaze', 'dequeue', 'enqueue'];
    return {
      ...shared,
      opening: shared.opening + aside,
      machine,
      treeOperations,
      source: machineSource(machine, { maze, order, informed }),
      listing: breadthFirstListing(order, informed),
    };
  }
  const bug = MAZE_BUGS.find(({ id }) => id === options.bug);
  const machine = bug?.machine ?? recursiveMachine;
  const source = machineSource(machine, { maze, order });
  return {
    ...shared,
    machine,
    source,
    treeOperations: ['solveMaze'],
    listing: edited(recursiveListing(order), bug?.edits(order)),
  };
}
