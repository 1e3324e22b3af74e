import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import { drawnMaze } from '../drawing.ts';
import type { MazeContext } from '../program.ts';

export function actions(lab: Lab<MazeLayout, MazeContext>): StepDefinition[] {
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
      pattern: 'the only end is \\({int},{int})',
      example: 'the only end is (1,1)',
      run(world, row: number, col: number) {
        const text = drawnMaze(world.contextOf(lab), false).join('\n');
        world.change({ input: lab.read(text, { end: `${row},${col}` }).input });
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
