import { fromTop } from '../../../../machines/kit/stack.ts';
import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { expectEqual, expectTable } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import { follow, newFollowing } from '../follow.ts';
import { waitingIn } from '../panels.ts';
import type { MazeContext } from '../program.ts';

import { named, squaresIn } from './squares.ts';
import type { Following } from '../follow.ts';
import type { World } from '../../../spec/world.ts';
import { firstStepWhere } from '../../../timeline/search.ts';

export function traces(lab: Lab<MazeLayout, MazeContext>): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'every move is legal',
      example: 'every move is legal',
      run: (world) => expectNoMove(world, lab, (following) => following.illegal?.problem),
    },
    {
      keyword: 'Then',
      pattern: 'no square is entered after the end',
      example: 'no square is entered after the end',
      run: (world) =>
        expectNoMove(world, lab, ({ visitedCount }, before) =>
          before.isFound && visitedCount > before.visitedCount
            ? 'the search goes on after the end is found'
            : undefined,
        ),
    },
    {
      keyword: 'Then',
      pattern: 'endSquare is {word}',
      example: 'endSquare is true',
      run: (world, value: string) =>
        expectEqual('endSquare', value, String(world.contextOf(lab).endSquare)),
    },
    {
      keyword: 'Then',
      pattern: 'the squares were visited in the order {string}',
      example: 'the squares were visited in the order "(1,1) (2,1) (1,2)"',
      run(world, squares: string) {
        const entered = world
          .contextOf(lab)
          .output.toArray()
          .filter(({ remark }) => !remark);
        expectEqual(
          'The order of visits',
          squaresIn(squares),
          named(entered.map(({ r, c }) => [r, c])),
        );
      },
    },
    {
      keyword: 'Then',
      pattern: 'showPosition has printed:',
      example: 'showPosition has printed:',
      argument: '| r | c | depth |\n| 1 | 1 | 0 |',
      run(world, table: Table) {
        const head = ['r', 'c', 'depth'];
        const expected = table
          .filter(([first]) => first !== 'r')
          .map((row) => row.join(' ').split(' '));
        const printed = world
          .contextOf(lab)
          .output.toArray()
          .slice(0, expected.length + 5);
        expectTable(
          'The output',
          [head, ...expected],
          [head, ...printed.map(({ r, c, depth }) => [r, c, depth].map(String))],
        );
      },
    },
    {
      keyword: 'Then',
      pattern: 'the call stack holds {string}',
      example: 'the call stack holds "(1,1) (1,2)"',
      run(world, squares: string) {
        const context = world.contextOf(lab);
        const frames = 'stack' in context ? [...fromTop(context.stack)].reverse() : [];
        expectEqual('The call stack', squaresIn(squares), named(frames.map(({ r, c }) => [r, c])));
      },
    },
    {
      keyword: 'Then',
      pattern: 'the queue holds {string}',
      example: 'the queue holds "(2,1) (1,2)"',
      run(world, squares: string) {
        const context = world.contextOf(lab);
        const waiting = 'queue' in context ? waitingIn(context, Infinity) : [];
        expectEqual('The queue', squaresIn(squares), named(waiting.map(({ r, c }) => [r, c])));
      },
    },
  ];
}

/** Fails at the first move that has a fault, and leaves the cursor there. */
function expectNoMove(
  world: World,
  lab: Lab<MazeLayout, MazeContext>,
  faultIn: (now: Following, before: Following) => string | undefined,
): void {
  const context = world.contextOf(lab);
  const following = newFollowing(context);
  for (const [index, position] of context.output.toArray().entries()) {
    const before = { ...following };
    follow(following, position);
    const fault = faultIn(following, before);
    if (fault === undefined) continue;
    world.seek(
      firstStepWhere(world.cursor, (step) => world.contextOf(lab, step).output.length > index),
    );
    throw new Error(`At step ${world.cursor}, ${fault}`);
  }
}
