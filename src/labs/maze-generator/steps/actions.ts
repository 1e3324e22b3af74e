import { HIGHEST_MAX_STEPS } from '../../../../machines/kit/limits.ts';
import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab } from '../../lab.ts';
import { mazeText } from '../files/maze-file.ts';
import { findLine } from '../find-line.ts';

export function actionSteps(lab: Lab<null, Site>): StepDefinition[] {
  const open = (world: World, rows: number, cols: number): void => {
    const source = { title: "The scenario's maze", text: '' };
    // The generator always ends, so it needs no limit to stop it.
    world.open(lab, source, { rows: String(rows), cols: String(cols) }, HIGHEST_MAX_STEPS);
  };
  const goToLine = (world: World, line: string, first: number, what: string): void => {
    world.contextOf(lab);
    const step = findLine(world.timeline, [line], first);
    if (step !== undefined) return world.seek(step);
    world.finish();
    throw new Mismatch(what, 'at a later step', 'never reached');
  };
  return [
    {
      keyword: 'Given',
      pattern: 'a solid grid of {int} row(s) and {int} column(s)',
      example: 'a solid grid of 11 rows and 15 columns',
      run: open,
    },
    {
      keyword: 'Given',
      pattern: 'the digger is to open {int} extra wall(s)',
      example: 'the digger is to open 3 extra walls',
      run: (world, loops: number) => world.change({ options: { loops: String(loops) } }),
    },
    {
      keyword: 'When',
      pattern: 'I ask for a solid grid of {int} row(s) and {int} column(s)',
      example: 'I ask for a solid grid of 10 rows and 11 columns',
      run: (world, rows: number, cols: number) => world.attempt(() => open(world, rows, cols)),
    },
    {
      keyword: 'When',
      pattern: 'the digger next backs up',
      example: 'the digger next backs up',
      run: (world) => goToLine(world, 'backUp', world.cursor + 1, 'Backing up'),
    },
    {
      keyword: 'When',
      pattern: 'I dig the maze',
      example: 'I dig the maze',
      run: (world) => goToLine(world, 'dug', 0, 'The end of the digging'),
    },
    {
      keyword: 'When',
      pattern: 'I build the mesh as far as \\({int},{int})',
      example: 'I build the mesh as far as (1,3)',
      run(world, r: number, c: number) {
        const what = `The mesh of ${squareName([r, c])}`;
        do goToLine(world, 'built', world.cursor + 1, what);
        while (!sameSquare(world.contextOf(lab).building ?? [NaN, NaN], [r, c]));
      },
    },
    {
      keyword: 'When',
      pattern: 'I build the mesh',
      example: 'I build the mesh',
      run: (world) => goToLine(world, 'display', 0, 'The finished mesh'),
    },
    {
      keyword: 'When',
      pattern: 'I hand the dug maze to the maze lab',
      example: 'I hand the dug maze to the maze lab',
      run(world) {
        const text = mazeText(world.contextOf(lab));
        world.open(world.labNamed('maze'), { title: 'The dug maze', text });
      },
    },
  ];
}
