import { edited } from '../../../machines/kit/listing.ts';
import { GENERATOR_BUGS } from '../../../machines/maze-generator/bugs.ts';
import { GENERATOR_LISTING } from '../../../machines/maze-generator/listing.ts';
import { generatorMachine } from '../../../machines/maze-generator/machine.ts';
import { parsePlan } from '../../../machines/maze-generator/plan.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';

export const USUAL = { rows: '11', cols: '13', loops: '0' } as const;

export function generatorProgram({ options, seed }: Run<null>): Program<Site> {
  const { rows, cols, loops } = { ...USUAL, ...options };
  const plan = parsePlan(rows, cols, loops);
  const bug = GENERATOR_BUGS.find(({ id }) => id === options.bug);
  const machine = bug?.machine ?? generatorMachine;
  return {
    machine,
    source: machineSource(machine, { ...plan, seed }),
    listing: edited(GENERATOR_LISTING, bug?.edits),
    opening: `A solid grid of ${plan.rows} rows and ${plan.cols} columns, ready to be dug into a maze.`,
    actor: 'User',
    treeOperations: ['dig'],
    depthOf: ({ stack }) => stack?.top.depth ?? 0,
    squareOf: ({ focus }) => focus?.square,
  };
}
