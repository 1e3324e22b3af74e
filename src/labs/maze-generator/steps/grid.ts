import { squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { fromTop } from '../../../../machines/kit/stack.ts';
import { drawnGrid } from '../../../../machines/maze-generator/result.ts';
import { wallAt } from '../../../../machines/maze-generator/site.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { expectBoard, expectEqual, Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import { squaresIn, wholeOf } from '../mesh-arrays.ts';
import { surveyPaths } from './paths.ts';

export function gridSteps(lab: Lab<null, Site>): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'the dug grid is:',
      example: 'the dug grid is:',
      argument: '"""\n#####\n#...#\n#####\n"""',
      run(world, drawing: string | Table) {
        const text =
          typeof drawing === 'string' ? drawing : drawing.map((row) => row.join('')).join('\n');
        const rows = text.replace(/[ ,]/g, '').replaceAll('1', '#').replaceAll('0', '.');
        expectBoard('The grid', rows.split('\n'), drawnGrid(world.contextOf(lab)));
      },
    },
    {
      keyword: 'Then',
      pattern: 'every odd square is dug',
      example: 'every odd square is dug',
      run: (world) =>
        expectSquares(world.contextOf(lab), 'a path', ([r, c]) => r % 2 === 1 && c % 2 === 1),
    },
    {
      keyword: 'Then',
      pattern: 'the outer wall is unbroken',
      example: 'the outer wall is unbroken',
      run(world) {
        const site = world.contextOf(lab);
        expectSquares(
          site,
          'a wall',
          ([r, c]) => r % (site.rows - 1) === 0 || c % (site.cols - 1) === 0,
        );
      },
    },
    {
      keyword: 'Then',
      pattern: 'the dug paths are connected',
      example: 'the dug paths are connected',
      run: (world) =>
        expectEqual('The number of separate regions', 1, surveyPaths(world.contextOf(lab)).regions),
    },
    {
      keyword: 'Then',
      pattern: 'the dug paths have {int} loop(s)',
      example: 'the dug paths have 0 loops',
      run: (world, loops: number) =>
        expectEqual('The number of loops', loops, surveyPaths(world.contextOf(lab)).loops),
    },
    {
      keyword: 'Then',
      pattern: "the digger's stack holds {string}",
      example: 'the digger\'s stack holds "(1,1) (1,3)"',
      run(world, squares: string) {
        const frames = [...fromTop(world.contextOf(lab).stack)].reverse();
        const expected = squares.replace(/\s/g, '').replace(/\),?\(/g, ') (');
        expectEqual('The stack', expected, frames.map(({ r, c }) => `(${r},${c})`).join(' '));
      },
    },
    {
      keyword: 'Then',
      pattern: "the calls on the digger's stack have different orders of directions",
      example: "the calls on the digger's stack have different orders of directions",
      run(world) {
        const frames = [...fromTop(world.contextOf(lab).stack)];
        const orders = new Set(frames.map(({ order }) => order.join('')).filter(Boolean));
        if (orders.size > 1) return;
        throw new Mismatch('The order', 'more than one', [...orders].join('') || 'none');
      },
    },
  ];
}

function expectSquares(
  site: Site,
  expected: 'a wall' | 'a path',
  isMeant: (square: Square) => boolean,
): void {
  for (const square of squaresIn(wholeOf(site))) {
    if (!isMeant(square)) continue;
    const actual = wallAt(site, ...square) ? 'a wall' : 'a path';
    expectEqual(`The square ${squareName(square)}`, expected, actual);
  }
}
