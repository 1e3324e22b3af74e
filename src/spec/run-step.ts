import { InputError } from '../../machines/kit/input-error.ts';
import { observing } from './expect.ts';
import type { Finding } from './expect.ts';
import type { StepDefinition, Table } from './step-definition.ts';
import type { World } from './world.ts';

/** Runs one step, for cucumber-js and for the page's runner alike. `found` gets what its expectations find. */
export async function runStep(
  definition: StepDefinition,
  world: World,
  values: readonly unknown[],
  argument: string | Table | undefined,
  found: Finding[] = [],
): Promise<void> {
  const example = definition.argument;
  if (example !== undefined && argument === undefined) {
    const kind = example.startsWith('|') ? 'a table' : 'a doc string between """ lines';
    throw new InputError('this step is not finished', `write ${kind} under it`);
  }
  // Passing over it would let the writer think that it had been checked.
  if (example === undefined && argument !== undefined) {
    throw new InputError('this step takes no table or doc string', 'remove the one under it');
  }
  if (example?.startsWith('|') && typeof argument === 'string') {
    throw new InputError('this step takes a table', 'write rows such as | a | b | under it');
  }
  if (definition.keyword !== 'Given') await world.settle();
  const all = [...values, ...(argument === undefined ? [] : [argument])];
  world.found = found;
  await observing(found, () => definition.run(world, ...(all as never[])));
  world.checkFault();
}
