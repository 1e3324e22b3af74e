import { InputError } from '../../../machines/kit/input-error.ts';
import { sameSquare, squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { fromTop } from '../../../machines/kit/stack.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { resultOf } from '../../../machines/maze/result.ts';
import type { MazeResult } from '../../../machines/maze/result.ts';
import { expectBoard, expectEqual, Mismatch } from '../../spec/expect.ts';
import type { WrittenStep } from '../../spec/scenario-text.ts';
import type { StepDefinition, Table } from '../../spec/step-definition.ts';
import type { World } from '../../spec/world.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Run } from '../../timeline/run.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Lab, Vocabulary } from '../lab.ts';
import { drawnMaze } from './drawing.ts';
import { waitingIn } from './panels.ts';
import type { MazeContext } from './program.ts';
import { follow, newFollowing } from '../../../machines/maze/follow.ts';

type MazeLab = Lab<MazeLayout, MazeContext>;

export function vocabularyOf(lab: MazeLab): Vocabulary<MazeLayout, MazeContext> {
  return { steps: [...actions(lab), ...outcomes(lab), ...traces(lab)], record };
}

function actions(lab: MazeLab): StepDefinition[] {
  return [
    {
      keyword: 'Given',
      pattern: 'the maze:',
      example: 'the maze:',
      argument: '"""\n#####\n#S.E#\n#####\n"""',
      run(world, drawing: string | Table) {
        const text =
          typeof drawing === 'string'
            ? drawing
            : drawing.map((row) => row.map((cell) => cell || '.').join(',')).join('\n');
        world.open(lab, { title: "The scenario's maze", text });
      },
    },
    {
      keyword: 'Given',
      pattern: 'the direction order is {word}',
      example: 'the direction order is SNEW',
      run: (world, order: string) => world.change({ options: { order } }),
    },
    {
      keyword: 'Given',
      pattern: 'the search is breadth-first',
      example: 'the search is breadth-first',
      run: (world) => world.change({ options: { algorithm: 'bfs' } }),
    },
    {
      keyword: 'Given',
      pattern: 'the search is A*',
      example: 'the search is A*',
      run: (world) => world.change({ options: { algorithm: 'astar' } }),
    },
    {
      keyword: 'When',
      pattern: 'I solve the maze',
      example: 'I solve the maze',
      run(world) {
        world.contextOf(lab);
        world.finish();
        if (world.timeline.status === 'limit')
          throw new Mismatch('The search', 'to end', 'still running at its step limit');
      },
    },
    {
      keyword: 'When',
      pattern: 'the search next reaches \\({int},{int})',
      example: 'the search next reaches (2,1)',
      run(world, row: number, col: number) {
        const { timeline } = world;
        const isThere = (step: number): boolean =>
          sameSquare(timeline.squareAt(step) ?? [NaN, NaN], [row, col]);
        for (let step = world.cursor + 1; timeline.has(step); step += 1) {
          if (isThere(step) && !isThere(step - 1)) return world.seek(step);
        }
        world.finish();
        throw new Mismatch(
          `The square ${squareName([row, col])}`,
          'to be reached',
          'never reached',
        );
      },
    },
  ];
}

function outcomes(lab: MazeLab): StepDefinition[] {
  const result = (world: World): MazeResult => resultOf(world.contextOf(lab));
  return [
    {
      keyword: 'Then',
      pattern: 'the maze is solved',
      example: 'the maze is solved',
      run: (world) => expectEqual('The maze', 'solved', stateOf(world, result(world))),
    },
    {
      keyword: 'Then',
      pattern: 'the maze has no path',
      example: 'the maze has no path',
      run: (world) => expectEqual('The maze', 'without a path', stateOf(world, result(world))),
    },
    {
      keyword: 'Then',
      pattern: 'the maze has {int} row(s) and {int} column(s)',
      example: 'the maze has 10 rows and 10 columns',
      run(world, rows: number, cols: number) {
        const found = result(world);
        expectEqual("The maze's size", `${rows} × ${cols}`, `${found.rows} × ${found.cols}`);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the path is {string}',
      example: 'the path is "(1,1) (1,2) (1,3)"',
      run: (world, path: string) =>
        expectEqual('The path', squaresIn(path), named(result(world).path)),
    },
    {
      keyword: 'Then',
      pattern: 'the path is {int} move(s) long',
      example: 'the path is 14 moves long',
      run(world, moves: number) {
        const { path, solved } = result(world);
        expectEqual<unknown>("The path's length", moves, solved ? path.length - 1 : 'no path');
      },
    },
    {
      keyword: 'Then',
      pattern: '{int} square(s) has/have been visited',
      example: '12 squares have been visited',
      run: (world, count: number) =>
        expectEqual('The number of squares visited', count, result(world).visited),
    },
    {
      keyword: 'Then',
      pattern: 'the greatest depth is {int}',
      example: 'the greatest depth is 14',
      run: (world, depth: number) =>
        expectEqual('The greatest depth', depth, result(world).maxDepth),
    },
    {
      keyword: 'Then',
      pattern: 'the maze looks like:',
      example: 'the maze looks like:',
      argument: '"""\n#####\n#S*E#\n#x###\n"""',
      run(world, drawing: string | Table) {
        const rows =
          typeof drawing === 'string'
            ? drawing.split('\n')
            : drawing.map((row) => row.map((cell) => cell || '.').join(''));
        expectBoard('The maze', rows, drawnMaze(world.contextOf(lab)));
      },
    },
  ];
}

function traces(lab: MazeLab): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'every move is legal',
      example: 'every move is legal',
      run(world) {
        const context = world.contextOf(lab);
        const following = newFollowing(context);
        for (const position of context.output.toArray()) follow(following, position);
        expectEqual('The first illegal move', 'none', following.illegal?.problem ?? 'none');
      },
    },
    {
      keyword: 'Then',
      pattern: 'no square is entered after the end',
      example: 'no square is entered after the end',
      run(world) {
        const context = world.contextOf(lab);
        const following = newFollowing(context);
        let before = 0;
        for (const position of context.output.toArray()) {
          const { isFound } = following;
          follow(following, position);
          if (!isFound) before = following.visitedCount;
        }
        expectEqual(
          'The number of squares entered after the end',
          0,
          following.visitedCount - before,
        );
      },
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
        const expected = table.filter(([first]) => first !== 'r').map((row) => row.join(' '));
        const printed = world
          .contextOf(lab)
          .output.toArray()
          .slice(0, expected.length + 5);
        expectEqual(
          'The output',
          expected.join('\n'),
          printed.map(({ r, c, depth }) => `${r} ${c} ${depth}`).join('\n'),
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

function stateOf({ timeline, cursor }: World, { solved }: MazeResult): string {
  if (solved) return 'solved';
  return timeline.has(cursor + 1) || timeline.status !== 'done'
    ? 'still being searched'
    : 'without a path';
}

const named = (squares: readonly Square[]): string => squares.map(squareName).join(' ');

function squaresIn(text: string): string {
  const numbers = (text.match(/-?\d+/g) ?? []).map(Number);
  if (numbers.length % 2 === 1 || (numbers.length === 0 && text.trim() !== '')) {
    throw new InputError('this is not a list of squares', 'write them as "(1,1) (1,2)"');
  }
  return named(
    numbers.flatMap((row, index): Square[] => (index % 2 ? [] : [[row, numbers[index + 1] ?? 0]])),
  );
}

function record({ options }: Run<MazeLayout>, timeline: Timeline<MazeContext>): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const { solved, path, visited } = resultOf(context);
  const settings = Object.entries(options).map(
    ([name, value]) => `the option "${name}" is "${value}"`,
  );
  const ending = solved
    ? ['the maze is solved', `the path is ${path.length - 1} moves long`]
    : ['the maze has no path'];
  return [
    { keyword: 'Given', text: 'the maze:', docString: drawnMaze(context, false).join('\n') },
    ...settings.map((text): WrittenStep => ({ keyword: 'Given', text })),
    { keyword: 'When', text: 'I solve the maze' },
    ...[...ending, `${visited} squares have been visited`].map((text): WrittenStep => ({
      keyword: 'Then',
      text,
    })),
    { keyword: 'Then', text: 'the maze looks like:', docString: drawnMaze(context).join('\n') },
  ];
}
