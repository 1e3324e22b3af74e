// The package's main export. The page loads it too, so it imports no code.
import type { AnyStateMachine } from 'xstate';
import type { LabDefinition } from '../labs/own/definition.ts';

export type {
  Board,
  LabDefinition,
  LabState,
  LabStep,
  Scenario,
  Shape,
} from '../labs/own/definition.ts';

/** Gives a machine a board, captions, classes and Gherkin steps. Export the result from the module. */
export function defineLab<Machine extends AnyStateMachine>(
  definition: LabDefinition<Machine>,
): LabDefinition<Machine> {
  return definition;
}
