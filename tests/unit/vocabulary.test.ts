import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/labs/catalogue.ts';
import { openRun } from '../../src/labs/open-run.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { featureText } from '../../src/spec/scenario-text.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { newRun } from '../../src/timeline/new-run.ts';

const { labs, steps, vocabularies } = await loadCatalogue();
const matcher = new StepMatcher(steps);

test("each step's example matches that step and no other", () => {
  expect(
    steps.map(({ example }) =>
      matcher.matches(example).map(({ definition }) => definition.pattern),
    ),
  ).toEqual(steps.map(({ pattern }) => [pattern]));
});

const examples = labs.flatMap((lab) =>
  lab.examples.map((example) => [lab.id, example.id, lab, example] as const),
);
test.each(examples)(
  'a recording of %s (%s) asserts something, and passes',
  async (id, _, lab, example) => {
    const { run } = newRun(lab, example);
    const opened = openRun(lab, { ...run, events: example.demo ?? run.events });
    opened.timeline.finish();
    const written = vocabularies.get(id)!.record(opened.run, opened.timeline);
    const [scenario] = parseFeature(
      'recorded',
      featureText('Recorded', [{ name: 'One', steps: written }]),
      matcher.knows,
    ).scenarios;
    const result = await runScenario(scenario!, matcher, { labs });
    expect(result.steps.find(({ error }) => error)).toBeUndefined();
    expect([result.status, written.some(({ keyword }) => keyword === 'Then')]).toEqual([
      'passed',
      true,
    ]);
  },
);
