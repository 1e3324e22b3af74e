import type { AnyStateMachine } from 'xstate';
import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { listed } from '../../../machines/kit/words.ts';
import { checkShape } from '../../timeline/json.ts';
import type { LabDefinition } from './definition.ts';
import { childrenOf, isMachine } from './machines.ts';

export type Definition = LabDefinition<AnyStateMachine>;

const code = z.custom((value) => typeof value === 'function', 'expected a function');
const step = z.strictObject({
  keyword: z.enum(['Given', 'When', 'Then']),
  pattern: z.string(),
  example: z.optional(z.string()),
  run: code,
});
const shape = z.partial(
  z.strictObject({
    machine: z.unknown(),
    title: z.string(),
    examples: z.record(z.string(), z.json()),
    buttons: z.record(z.string(), z.string()),
    classes: z.array(code),
    steps: z.array(step),
    board: code,
    caption: code,
  }),
);

const isDefinition = (value: unknown): value is Definition =>
  isMachine((value as Partial<Definition> | undefined)?.machine) && !isMachine(value);

/** The lab that a module means: its default export, or else its one lab or outermost machine. */
export function findDefinition(
  exports: Readonly<Record<string, unknown>>,
  file = 'FILE',
): Definition {
  const { default: main } = exports;
  if (isMachine(main)) return { machine: main };
  if (isDefinition(main)) return checked(main);

  // A CommonJS module's exports arrive as its default.
  const named = Object.entries({ ...(typeof main === 'object' ? main : {}), ...exports });
  const labs = named.filter(([, value]) => isDefinition(value));
  const machines = named.filter((entry): entry is [string, AnyStateMachine] => isMachine(entry[1]));
  const inner = new Set(machines.flatMap(([, one]) => childrenOf(one).map(([, child]) => child)));
  const found = labs.length > 0 ? labs : machines.filter(([, machine]) => !inner.has(machine));
  const [only, other] = new Set(found.map(([, value]) => value));
  if (other) {
    const names = listed(found.map(([name]) => name));
    throw new InputError(`it exports ${names}`, 'make the one to run its default export');
  }
  if (isMachine(only)) return { machine: only };
  if (isDefinition(only)) return checked(only);
  throw new InputError(
    'it exports no XState 5 machine',
    `add "export default createMachine({ … })", or export the result of defineLab; to step through it as an ordinary program, use chalkstep run program ${file}`,
  );
}

function checked(definition: Definition): Definition {
  checkShape(shape, definition, 'correct what is given to defineLab');
  return definition;
}
