import { COMMON_STEPS } from '../../spec/common-steps.ts';
import { PROGRAM_STEPS } from '../../spec/program/vocabulary.ts';
import type { StepDefinition } from '../../spec/step-definition.ts';
import { MACHINE_STEPS } from '../own/steps.ts';
import { isOwnLab, PROGRAM_LAB } from '../registry.ts';
import type { Catalogue } from './catalogue.ts';

export interface StepGroup {
  /** Missing for the steps that every lab has. */
  readonly lab: string | undefined;
  readonly title: string;
  readonly steps: readonly StepDefinition[];
}

export function stepGroups({ labs, vocabularies }: Catalogue): StepGroup[] {
  const own = labs.map(({ id, title }) => ({
    lab: id,
    title,
    steps: [...(isOwnLab(id) ? MACHINE_STEPS : []), ...(vocabularies.get(id)?.steps ?? [])],
  }));
  const machines = { lab: 'your-own', title: 'A machine of your own', steps: MACHINE_STEPS };
  return [
    { lab: undefined, title: 'Every lab', steps: COMMON_STEPS },
    ...own.filter(({ steps }) => steps.length > 0),
    ...(labs.some(({ id }) => isOwnLab(id)) ? [] : [machines]),
    { lab: PROGRAM_LAB, title: 'A program of your own', steps: PROGRAM_STEPS },
  ];
}

/** A definition's example as the lines of a scenario. */
export function exampleLines({ keyword, example, argument }: StepDefinition): string[] {
  return [`${keyword} ${example}`, ...(argument?.split('\n').map((line) => `  ${line}`) ?? [])];
}

/** Each example, under its pattern where that says more. */
export function referenceText({ steps }: StepGroup): string {
  return steps
    .flatMap((step) => [
      ...(step.pattern === step.example ? [] : [`# ${step.pattern}`]),
      ...exampleLines(step),
      '',
    ])
    .join('\n')
    .trimEnd();
}
