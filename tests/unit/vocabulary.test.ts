import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';

const { steps } = await loadCatalogue();
const matcher = new StepMatcher(steps);

test("each step's example matches that step and no other", () => {
  expect(
    steps.map(({ example }) =>
      matcher.matches(example).map(({ definition }) => definition.pattern),
    ),
  ).toEqual(steps.map(({ pattern }) => [pattern]));
});
