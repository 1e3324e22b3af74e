import type { AnyStateMachine } from 'xstate';
import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import { valueAt } from '../../spec/common-steps.ts';
import { expectEqual, Mismatch } from '../../spec/expect.ts';
import {
  givenStep,
  isQuotable,
  limitSteps,
  saying,
  sending,
  thenStep,
  usedEvents,
} from '../../spec/recording.ts';
import { stringParameter } from '../../spec/scenario-text.ts';
import type { StepDefinition } from '../../spec/step-definition.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import type { World } from '../../spec/world.ts';
import { DEFAULT_SEED } from '../../timeline/new-run.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Lab, Vocabulary } from '../lab.ts';
import { isOwnLab, LAB_IDS } from '../registry.ts';
import type { LabState, LabStep, Scenario } from './definition.ts';
import { blaming } from './fault.ts';
import { labStateOf } from './frame.ts';
import type { Frame } from './frame.ts';
import { leavesOf, nodesOf } from './machines.ts';
import { valueIn } from './read-line.ts';
import { plain } from './values.ts';

const START_MEND =
  'name its module with --lab, and start with a step such as: Given the door machine';

function open(world: World, id: string, text?: string): void {
  if (!isOwnLab(id)) throw new InputError(`there is no machine ${quoted(id)}`, machinesMend());
  const lab = world.labNamed(id);
  world.open(lab, text === undefined ? lab.examples[0] : { title: 'From the scenario', text });
  world.finish();
}

function machinesMend(): string {
  const ids = LAB_IDS.filter(isOwnLab);
  return ids.length > 0 ? `choose ${listed(ids, 'or')}` : 'name its module with --lab';
}

function frameOf(world: World): Frame {
  if (isOwnLab(world.lab.id)) return world.moment.context as Frame;
  throw new InputError(
    `this step is for a machine of your own, and the scenario runs ${world.lab.id}`,
    START_MEND,
  );
}

/** JSON with its keys in order, so that two objects compare whatever order they were written in. */
function ordered(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(ordered);
  const entries = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(entries.map(([key, item]) => [key, ordered(item)]));
}

function expectSame(what: string, actual: unknown, expected: unknown): void {
  const text = (value: unknown): string => JSON.stringify(ordered(plain(value))) ?? 'undefined';
  expectEqual(what, text(expected), text(actual));
}

/** The steps of every machine. `I send` and `the machine is in the state` are among every lab's. */
export const MACHINE_STEPS: readonly StepDefinition[] = [
  {
    keyword: 'Given',
    pattern: 'the {word} machine',
    example: 'the door machine',
    run: (world, id: string) => open(world, id),
  },
  {
    keyword: 'Given',
    pattern: 'the {word} machine with the input {}',
    example: 'the atm machine with the input {"balance": 80}',
    run: (world, id: string, json: string) => open(world, id, json),
  },
  {
    keyword: 'When',
    pattern: 'the clock advances by {float} {word}',
    example: 'the clock advances by 5 s',
    run(world: World, amount: number, unit: string): void {
      frameOf(world);
      world.send(`wait ${amount} ${unit}`);
    },
  },
  {
    keyword: 'Then',
    pattern: 'the context value {string} is {}',
    example: 'the context value "pegs.0.discs" is [3, 2]',
    run(world: World, path: string, expected: string): void {
      const actual = valueAt(plain(frameOf(world).snapshot.context), path, 'the context');
      expectSame(`The context's ${path}`, actual, valueIn(expected));
    },
  },
  {
    keyword: 'Then',
    pattern: 'the machine is not in the state {string}',
    example: 'the machine is not in the state "open"',
    run(world: World, name: string): void {
      const isNamed = (state: string): boolean => state === name || state.endsWith(`.${name}`);
      const { root } = frameOf(world).snapshot.machine as AnyStateMachine;
      // A mistyped name would pass for ever.
      if (!nodesOf(root).some(({ path }) => isNamed(path.join('.'))))
        throw new InputError(`the machine has no state ${quoted(name)}`, 'check its spelling');
      const found = world.moment.chart().states.find(isNamed);
      if (found !== undefined) throw new Mismatch('The state', `any but ${name}`, found);
    },
  },
];

export function vocabularyOf(
  lab: Lab<unknown, Frame>,
  own: readonly LabStep<AnyStateMachine>[],
): Vocabulary<unknown, Frame> {
  const steps = own.map((step): StepDefinition => {
    const { keyword, pattern, example = pattern } = step;
    return {
      keyword,
      pattern,
      example,
      run: (world, ...values) => step.run(scenarioOf(world, lab), ...values),
    };
  });
  for (const step of steps)
    blaming(`the pattern ${quoted(step.pattern)}`, () => new StepMatcher([step]));
  return {
    steps,
    record({ input, seed }, timeline) {
      const { snapshot } = lastMoment(timeline).context;
      const fields = Object.entries(plain(snapshot.context ?? {}) as object);
      const isUsual = input === null && lab.examples[0].text === 'null';
      return [
        ...limitSteps(timeline),
        ...(seed === DEFAULT_SEED ? [] : [givenStep(`the seed is ${seed}`)]),
        givenStep(
          `the ${lab.id} machine${isUsual ? '' : ` with the input ${JSON.stringify(input)}`}`,
        ),
        ...usedEvents(timeline).map((line) => sending(line)),
        ...leavesOf(snapshot).flatMap((state) => saying('the machine is in the state', state)),
        ...fields
          .filter(([name, value]) => value !== undefined && isQuotable(name) && !name.includes('.'))
          .map(([name, value]) =>
            thenStep(`the context value ${stringParameter(name)} is ${JSON.stringify(value)}`),
          ),
      ];
    },
  };
}

/** A scenario that begins with one of the teacher's own steps runs the built-in example. */
function scenarioOf(world: World, lab: Lab<unknown, Frame>): Scenario<AnyStateMachine> {
  if (!world.opened) open(world, lab.id);
  const now = (): LabState<AnyStateMachine> => labStateOf(world.contextOf(lab).snapshot);
  return {
    get state() {
      return now().state;
    },
    get context(): unknown {
      return now().context as unknown;
    },
    send: (event) => world.send(typeof event === 'string' ? event : JSON.stringify(event)),
    expect: expectSame,
  };
}
