import { InputError } from '../../../../machines/kit/input-error.ts';
import { neighbour, squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import {
  faceName,
  FACES,
  facesAt,
  isSide,
  SUB_MESHES,
} from '../../../../machines/maze-generator/mesh.ts';
import { middleOf, quadOf } from '../../../../machines/maze-generator/quad.ts';
import { wallAt } from '../../../../machines/maze-generator/site.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import { squaresIn, wholeOf } from '../mesh-arrays.ts';

const AXES = [0, 1, 2] as const;

export function meshSteps(lab: Lab<null, Site>): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'the {word} sub-mesh has {int} quad(s)',
      example: 'the wall sub-mesh has 16 quads',
      run(world, name: string, count: number) {
        const part = SUB_MESHES.find((each) => each === name);
        if (!part)
          throw new InputError(`there is no sub-mesh ${quoted(name)}`, 'write floor or wall');
        expectEqual(`The number of ${part} quads`, count, world.contextOf(lab).mesh.quads[part]);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the quads of \\({int},{int}) are {string}',
      example: 'the quads of (1,1) are "floor, ceiling, north, west"',
      run: (world, r: number, c: number, names: string) =>
        expectQuads(world.contextOf(lab), [r, c], names.toLowerCase().match(/\w+/g) ?? []),
    },
    {
      keyword: 'Then',
      pattern: 'every hall has a floor, a ceiling and a quad on each blocked side',
      example: 'every hall has a floor, a ceiling and a quad on each blocked side',
      run(world) {
        const site = world.contextOf(lab);
        for (const square of squaresIn(wholeOf(site))) {
          const due = FACES.filter(
            (face) => !isSide(face) || wallAt(site, ...neighbour(square, face)),
          );
          expectQuads(site, square, wallAt(site, ...square) ? [] : due.map(faceName));
        }
      },
    },
    {
      keyword: 'Then',
      pattern: 'the quads of \\({int},{int}) face into a hall {float} wide and {float} high',
      example: 'the quads of (1,1) face into a hall 3.75 wide and 3.5 high',
      run: (world, r: number, c: number, width: number, height: number) =>
        expectHall(world.contextOf(lab), [r, c], [width, height, width]),
    },
    {
      keyword: 'Then',
      pattern: 'the mesh object is tagged {string}',
      example: 'the mesh object is tagged "Generated"',
      run: (world, tag: string) =>
        expectEqual('The tag', tag, world.contextOf(lab).tag ?? 'not set'),
    },
  ];
}

function expectQuads({ mesh }: Site, square: Square, names: readonly string[]): void {
  const sorted = (list: readonly string[]): string => list.toSorted().join(', ') || 'none';
  const actual = facesAt(mesh, square).map(faceName);
  expectEqual(`The list of quads at ${squareName(square)}`, sorted(names), sorted(actual));
}

function expectHall({ mesh }: Site, square: Square, size: readonly number[]): void {
  const middle = middleOf(square);
  const quads = facesAt(mesh, square).map((face) => quadOf(square, face));
  const spans = AXES.map((axis) => {
    const values = quads.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
    return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
  });
  expectEqual("The hall's size", size.join(' × '), spans.join(' × '));
  const outward = quads.filter(({ normal, corners: [corner = middle] }) =>
    AXES.every((axis) => normal[axis] * (middle[axis] - corner[axis]) <= 0),
  );
  expectEqual('The number of quads that face outward', 0, outward.length);
}
