// This file runs inside QuickJS.
import type { Square } from '../../../machines/kit/square.ts';
import type { Tasks } from '../../sandbox/guest/main.ts';

export interface Setup {
  readonly maze: number[][];
  readonly start: Square;
  readonly random: number;
  /** Without `showPosition` in the code, the calls of `solveMaze` stand in for it. */
  readonly shows: boolean;
}

/** A legal search shows each square at most once from each side, and once more as it comes back. */
const SHOWS_A_SQUARE = 10;
const WRITE_IT = 'write function solveMaze(r, c, depth) { … }';

const isFunction = (value: unknown): value is (...values: number[]) => unknown =>
  typeof value === 'function';

export const tasks: Tasks = ({ recorder, load, reseed }) => ({
  solve({ maze, start, random, shows }: Setup) {
    const { stack } = recorder;
    let left = SHOWS_A_SQUARE * maze.length * (maze[0]?.length ?? 0) + 1000;
    const note = (name: string, ...values: unknown[]): void => {
      if ((left -= 1) < 0)
        stack.stop(
          'the search shows the same squares again and again, in runaway recursion or an endless loop',
          'mark each square visited, and return at once from one that is',
        );
      recorder.use(name, ...values.slice(0, 3));
    };
    const showPosition = (...values: unknown[]): void => note('showPosition', ...values);
    const visited = maze.map((row) => row.map(() => false));
    Object.assign(globalThis, { maze, visited, endSquare: false, showPosition });
    reseed(random);
    // The file may start the search itself, and may have a showPosition of its own.
    let [entry, hasBegun] = ['solveMaze', false];
    recorder.onEnter = (name, values) => {
      hasBegun ||= name === entry;
      if (name === (shows ? 'showPosition' : entry)) note(shows ? name : 'position', ...values);
    };
    const file = load();
    const exported = file.exported as { solveMaze?: unknown } | undefined;
    const named = [file.read('solveMaze'), exported?.solveMaze].find(isFunction);
    const solve = named ?? [file.exported].find(isFunction);
    if (!solve) return stack.stop('the code has no function solveMaze', WRITE_IT);
    const standIn = named ? undefined : solve.name || 'the exported function';
    if (standIn) {
      entry = solve.name;
      recorder.note(`There is no solveMaze, so ${standIn} is called in its place.`);
    }

    const readEnd = file.read('(() => endSquare)') as () => unknown;
    let wasEnd = false;
    stack.watch = () => {
      const isEnd = !!readEnd();
      if (isEnd === wasEnd) return;
      wasEnd = isEnd;
      recorder.use('endSquare', isEnd);
    };
    try {
      const result: unknown = hasBegun ? stack.watch() : solve(...start, 0);
      if (result instanceof Promise)
        stack.stop('solveMaze is async, and nothing waits for it', 'remove async and await');
    } catch (error) {
      if (!standIn) throw error;
      stack.log.dropUnwinding();
      const problem = `there is no function solveMaze, and ${standIn} failed when it was called in its place with (r, c, depth)`;
      stack.stop(problem, WRITE_IT, stack.placeOf(error));
    }
    return undefined;
  },
});
