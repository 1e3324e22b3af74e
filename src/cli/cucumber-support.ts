import { DataTable, supportCodeLibraryBuilder } from '@cucumber/cucumber';
import type { ITestCaseHookParameter } from '@cucumber/cucumber';
import type { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { randomUUID } from 'node:crypto';
import type { StepDefinition } from '../spec/step-definition.ts';
import { World } from '../spec/world.ts';
import type { WorldSettings } from '../spec/world.ts';

export type AfterScenario = (world: World, scenario: ITestCaseHookParameter) => Promise<void>;

/** Hands the step definitions to cucumber-js. */
export function cucumberSupport(
  steps: readonly StepDefinition[],
  settings: WorldSettings,
  after: AfterScenario,
): ISupportCodeLibrary {
  supportCodeLibraryBuilder.reset(process.cwd(), randomUUID);
  const { defineStep, After, setDefaultTimeout, setWorldConstructor } =
    supportCodeLibraryBuilder.methods;
  // A run is bounded by its step limit, which does not depend on how busy the machine is.
  setDefaultTimeout(-1);
  setWorldConstructor(function () {
    return new World(settings);
  });
  for (const definition of steps) {
    const code = async function (this: World, ...values: unknown[]): Promise<void> {
      const given = values
        .slice(0, -1)
        .map((value) => (value instanceof DataTable ? value.raw() : value));
      await definition.run(this, ...(given as never[]));
    };
    // cucumber-js compares `length` with the number of values, and then adds a callback to them.
    Object.defineProperty(code, 'length', { value: valueCount(definition) });
    defineStep(definition.pattern, code);
  }
  After(function (this: World, scenario) {
    return after(this, scenario);
  });
  return supportCodeLibraryBuilder.finalize();
}

function valueCount({ pattern, argument }: StepDefinition): number {
  return (pattern.match(/(?<!\\)\{/g)?.length ?? 0) + (argument === undefined ? 0 : 1);
}
