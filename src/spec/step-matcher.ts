import { CucumberExpression, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import { editDistance } from '../../machines/kit/nearest.ts';
import { quoted } from '../../machines/kit/words.ts';
import type { StepDefinition } from './step-definition.ts';

export interface Match {
  readonly definition: StepDefinition;
  readonly values: readonly unknown[];
}

/** A step without its values, so that two uses of one phrase look alike. */
const outline = (text: string): string =>
  text
    .slice(0, 200)
    .toLowerCase()
    .replace(/"[^"]*"/g, '""')
    .replace(/-?\d+/g, '0');

/** Finds the definitions of a step's text, with Cucumber's own expressions. */
export class StepMatcher {
  readonly steps: readonly StepDefinition[];
  private readonly expressions: CucumberExpression[];

  constructor(steps: readonly StepDefinition[]) {
    const registry = new ParameterTypeRegistry();
    this.steps = steps;
    this.expressions = steps.map(({ pattern }) => new CucumberExpression(pattern, registry));
  }

  /** None means undefined, and several mean ambiguous. */
  matches(text: string): Match[] {
    return this.steps.flatMap((definition, index) => {
      const found = this.expressions[index]?.match(text);
      return found
        ? [{ definition, values: found.map((value) => value.getValue<unknown>(null)) }]
        : [];
    });
  }

  readonly knows = (text: string): boolean =>
    this.expressions.some(({ regexp }) => regexp.test(text));

  nearest(text: string): StepDefinition | undefined {
    const wanted = outline(text);
    const distances = this.steps.map(({ example }) => {
      const other = outline(example);
      return editDistance(wanted, other) / Math.max(wanted.length, other.length);
    });
    const least = Math.min(...distances);
    return least < 0.6 ? this.steps[distances.indexOf(least)] : undefined;
  }

  /** What to tell the writer of a step that matches nothing. */
  advice(text: string): string {
    const near = this.nearest(text);
    const mend = near ? `the nearest is: ${near.example}` : 'choose one from the list of steps';
    return `no step matches ${quoted(text)}; ${mend}`;
  }
}
