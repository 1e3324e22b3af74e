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

export const tasks: Tasks = ({ runtime, load, reseed }) => ({
  solve({ maze, start, random, shows }: Setup) {
    const given = globalThis as unknown as { endSquare: unknown };
    let left = SHOWS_A_SQUARE * maze.length * (maze[0]?.length ?? 0) + 1000;
    const note = (name: string, ...values: unknown[]): void => {
      if ((left -= 1) < 0)
        runtime.stop(
          'the search shows the same squares again and again, in runaway recursion or an endless loop',
          'mark each square visited, and return at once from one that is',
        );
      runtime.use(name, ...values.slice(0, 3));
    };
    const showPosition = (...values: unknown[]): void => note('showPosition', ...values);
    Object.assign(given, {
      maze,
      visited: maze.map((row) => row.map(() => false)),
      endSquare: false,
      showPosition,
    });
    reseed(random);
    // The file may start the search itself, and may have a showPosition of its own.
    let hasBegun = false;
    runtime.beforeEnter = (name) => {
      hasBegun ||= name === 'solveMaze';
      if (hasBegun) runtime.startRecording();
    };
    runtime.onEnter = (name, values) =>
      void (
        name === (shows ? 'showPosition' : 'solveMaze') &&
        note(shows ? name : 'position', ...values)
      );
    const file = load();
    const exported = file.exported as { solveMaze?: unknown };
    const solve = [file.read('solveMaze'), exported.solveMaze, exported].find(
      (one) => typeof one === 'function',
    );
    if (typeof solve !== 'function')
      return runtime.stop(
        'the code has no function solveMaze',
        'write function solveMaze(r, c, depth) { … }',
      );

    const readEnd = file.read('(() => endSquare)') as () => unknown;
    let wasEnd = false;
    runtime.watch = () => {
      if (wasEnd !== (wasEnd = !!readEnd())) runtime.use('endSquare', wasEnd);
    };
    runtime.startRecording();
    const result: unknown = hasBegun
      ? runtime.watch()
      : Reflect.apply(solve, undefined, [...start, 0]);
    if (result instanceof Promise)
      runtime.stop('solveMaze is async, and nothing waits for it', 'remove async and await');
    return undefined;
  },
});
