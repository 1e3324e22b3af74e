import { expect, test } from 'vitest';
import { BUNDLED_FEATURES } from '../../src/labs/gherkin/bundled-features.ts';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { folderWith } from '../support/command.ts';

const AWKWARD = `Feature: Awkward
  Background:
    Given the built-in maze example
  Scenario: Fails, and then has every other kind of step
    Then the depth is 9
    And the depth is 0
    And nobody defined this
    And it is twice defined
  Scenario: Undefined
    When nobody defined this
    Then the depth is 0
  Scenario: Ambiguous
    When it is twice defined
    Then the depth is 0
  Scenario: A table that the step does not take
    Then the depth is 0
      | 1 |
  Scenario: A missing table
    Then the result has:
  Scenario: A mistyped keyword
    Thn the depth is 9
    And the depth is 0
  Rule: Outlines
    Background:
      When I take 1 step
    Scenario Outline: Depth <depth>
      * the depth is <depth>
      Examples:
        | depth |
        | 0     |
        | 1     |
        | deep  |
`;
const FRENCH =
  '# language: fr\nFonctionnalité: Une\n  Scénario: Un\n    Soit the built-in maze example\n    Alors the depth is 0\n';
const TWICE = ['it is twice defined', 'it is {word} defined'];

test("the page's runner and cucumber-js give every step the same status", async () => {
  const files = [
    ...BUNDLED_FEATURES,
    { name: 'awkward.feature', text: AWKWARD },
    { name: 'french.feature', text: FRENCH },
  ];
  using folder = folderWith({
    ...Object.fromEntries(files.map(({ name, text }) => [name, text])),
    'twice.mjs': `export default ${JSON.stringify(TWICE)}.map((pattern) => ({ pattern, run() {} }));`,
  });
  folder.chalkstep(['test', '.', '--steps', 'twice.mjs', '--format', 'json:out.json']);
  const theirs = JSON.parse(folder.read('out.json')).flatMap(({ uri, elements }) =>
    elements.flatMap(({ line, steps }) =>
      steps
        .filter(({ hidden }) => !hidden)
        .map((step) => `${uri}:${line}:${step.line} ${step.result.status}`),
    ),
  );

  const { labs, steps } = await loadCatalogue();
  const matcher = new StepMatcher([
    ...steps,
    ...TWICE.map((pattern) => ({ keyword: 'When' as const, pattern, example: pattern, run() {} })),
  ]);
  const ours = [];
  for (const { name, text } of files) {
    for (const scenario of parseFeature(name, text, matcher.knows).scenarios) {
      const result = await runScenario(scenario, matcher, { labs });
      ours.push(
        ...result.steps.map(
          ({ step, status }) => `${name}:${scenario.line}:${step.line} ${status}`,
        ),
      );
    }
  }
  expect(ours.toSorted()).toEqual(theirs.toSorted());
  expect(new Set(ours.map((line) => line.split(' ').at(-1)))).toEqual(
    new Set(['passed', 'failed', 'skipped', 'undefined', 'ambiguous']),
  );
});
