import { DataTable, supportCodeLibraryBuilder } from '@cucumber/cucumber';
import type {
  ITestCaseHookParameter,
  ITestStepHookParameter,
  IWorldOptions,
} from '@cucumber/cucumber';
import type { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { randomUUID } from 'node:crypto';
import { InputError } from '../../../machines/kit/input-error.ts';
import { FileError } from '../../node/files.ts';
import { importUserModule } from '../../node/user-module.ts';
import { runStep } from '../../spec/run-step.ts';
import type { StepDefinition } from '../../spec/step-definition.ts';
import { World } from '../../spec/world.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { visibleText } from '../../text/visible-text.ts';

export type CucumberWorld = World & Pick<IWorldOptions, 'attach' | 'log'>;

/** What happens around each scenario. cucumber-js loads its support once, so each run swaps these. */
export interface Hooks {
  readonly settings: WorldSettings;
  before(world: World, scenario: ITestCaseHookParameter): void;
  after(world: CucumberWorld, scenario: ITestCaseHookParameter): Promise<void>;
  afterStep?(world: World, step: ITestStepHookParameter): void;
}

export interface Support {
  readonly library: ISupportCodeLibrary;
  /** Every definition that is plain data, the user's included. */
  readonly steps: readonly StepDefinition[];
  readonly knows: (text: string) => boolean;
  hooks?: Hooks;
}

/** Hands the step definitions to cucumber-js, with those of the user's files. */
export async function loadSupport(
  bundled: readonly StepDefinition[],
  files: readonly string[],
): Promise<Support> {
  supportCodeLibraryBuilder.reset(process.cwd(), randomUUID);
  const { defineStep, Before, After, AfterStep, setDefaultTimeout, setWorldConstructor } =
    supportCodeLibraryBuilder.methods;
  // A run is bounded by its step limit, which does not depend on how busy the machine is.
  setDefaultTimeout(-1);
  setWorldConstructor(function ({ attach, log }: IWorldOptions) {
    return Object.assign(new World(support.hooks?.settings ?? { labs: [] }), { attach, log });
  });
  Before({ name: 'check the scenario' }, function (this: World, scenario) {
    return plainly(() => support.hooks?.before(this, scenario));
  });
  After({ name: 'keep the run' }, function (this: CucumberWorld, scenario) {
    return plainly(() => support.hooks?.after(this, scenario));
  });
  AfterStep(function (this: World, step) {
    support.hooks?.afterStep?.(this, step);
  });
  const steps = [...bundled];
  for (const file of files) steps.push(...definitionsIn(file, await importUserModule(file)));
  for (const definition of steps) defineStep(definition.pattern, codeOf(definition));

  const library = supportCodeLibraryBuilder.finalize();
  // Where Chalkstep's own code was bundled to is of no use to a reader of the results.
  for (const code of [
    ...library.stepDefinitions,
    ...library.beforeTestCaseHookDefinitions,
    ...library.afterTestCaseHookDefinitions,
  ]) {
    if (/dist[\\/]cli/.test(code.uri)) Object.assign(code, { uri: 'chalkstep', line: 1 });
  }
  // cucumber-js's formatters crash on an After hook of a scenario that has no steps.
  for (const hook of library.afterTestCaseHookDefinitions) {
    const applies = hook.appliesToTestCase.bind(hook);
    hook.appliesToTestCase = (pickle) => pickle.steps.length > 0 && applies(pickle);
  }
  const support: Support = {
    library,
    steps,
    knows: (text) => library.stepDefinitions.some(({ expression }) => expression.match(text)),
  };
  return support;
}

/**
 * cucumber-js always adds a callback to the values, and expects it to be used if `length` counts it.
 * A `length` of one more than the pattern's values so fits a step with or without a table.
 */
function codeOf(definition: StepDefinition): (this: World, ...values: unknown[]) => unknown {
  const count = definition.pattern.match(/(?<!\\)\{/g)?.length ?? 0;
  function code(this: World, ...values: unknown[]): unknown {
    const last = values[count] as string | DataTable | ((error?: unknown) => void);
    const argument =
      typeof last === 'function' ? undefined : last instanceof DataTable ? last.raw() : last;
    const done = plainly(() => runStep(definition, this, values.slice(0, count), argument));
    return typeof last === 'function' ? void done.then(() => last(), last) : done;
  }
  return Object.defineProperty(code, 'length', { value: count + 1 });
}

/** A failure reaches the formatters as its sentence alone, with no stack trace. */
async function plainly(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    const message = visibleText(error instanceof Error ? error.message : String(error));
    throw Object.assign(new Error(message, { cause: error }), { stack: `Error: ${message}` });
  }
}

/** A file may call cucumber-js's `Given`, or export a list of definitions as its default. */
function definitionsIn(
  file: string,
  { default: listed }: Record<string, unknown>,
): StepDefinition[] {
  if (!Array.isArray(listed)) return [];
  return (listed as (Partial<StepDefinition> | undefined)[]).map((one, index) => {
    if (typeof one?.pattern === 'string' && typeof one.run === 'function')
      return { keyword: 'When', example: one.pattern, ...one } as StepDefinition;
    throw new FileError(
      file,
      new InputError(
        `definition ${index + 1} is not a step`,
        'write each as { pattern, run(world, ...values) }',
      ),
    );
  });
}
