import type { StepDefinition, Table } from './step-definition.ts';

/** A step to be written into a feature file. */
export interface WrittenStep {
  readonly keyword: StepDefinition['keyword'];
  readonly text: string;
  readonly docString?: string;
  readonly table?: Table;
}

/** A value as a step's `{string}` parameter. */
export function stringParameter(text: string): string {
  return `"${text.replace(/\s*\n\s*/g, ' ').replace(/"/g, '\\"')}"`;
}
