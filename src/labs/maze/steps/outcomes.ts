import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { resultOf } from '../../../../machines/maze/result.ts';
import type { MazeResult } from '../../../../machines/maze/result.ts';
import { expectBoard, expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab } from '../../lab.ts';
import { drawnMaze } from '../drawing.ts';
import type { MazeContext } from '../program.ts';

import { named, squaresIn } from './squares.ts';

export function outcomes(lab: Lab<MazeLayout, MazeContext>): StepDefinition[] {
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

function stateOf({ timeline, cursor }: World, { solved }: MazeResult): string {
  if (solved) return 'solved';
  return timeline.has(cursor + 1) || timeline.status !== 'done'
    ? 'still being searched'
    : 'without a path';
}
