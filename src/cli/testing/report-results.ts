import type { Results } from '../../export/report/build-report.ts';
import type { Feature, Scenario } from '../../spec/feature.ts';
import { runScenario } from '../../spec/runner.ts';
import type { ScenarioResult, Status, StepResult } from '../../spec/runner.ts';
import { selectScenarios } from '../../spec/selection.ts';
import { findFeatures } from './find-features.ts';
import { subjectsOf } from './subjects.ts';
import type { Subjects } from './subjects.ts';
import type { Support } from './support.ts';
import type { TrialFlags } from './trial-flags.ts';

export interface ResultFlags extends TrialFlags {
  readonly tags?: string;
  readonly name?: readonly string[];
}

/** Runs features for a report. `reach` says what of a program they reached, and `statuses` fills as they run. */
export async function resultsOf(
  paths: readonly string[],
  flags: ResultFlags,
): Promise<{ results: Results; statuses: readonly Status[]; reach?: string[] }> {
  const subjects = await subjectsOf(paths, flags);
  const { matcher, settings, tested } = subjects;
  const support =
    flags.steps && (await (await import('./support.ts')).loadSupport(matcher.steps, flags.steps));
  const features = await findFeatures(paths, (support ?? matcher).knows, flags.phrases);
  const scenarios = selectScenarios(
    features.flatMap((feature) => feature.scenarios),
    { tags: flags.tags, names: flags.name },
  );
  const statuses: Status[] = [];
  async function* oneByOne(): AsyncGenerator<ScenarioResult> {
    for (const scenario of scenarios) {
      const result = await runScenario(scenario, matcher, settings);
      statuses.push(result.status);
      yield result;
    }
  }
  // Thousands of runs need not be held at once.
  if (!support && !tested)
    return { results: Object.assign(oneByOne(), { length: scenarios.length }), statuses };
  const results = support ? await byCucumber(scenarios, features, support, subjects) : [];
  if (!support) for await (const result of oneByOne()) results.push(result);
  const all = { results, statuses: results.map(({ status }) => status) };
  if (!tested) return all;
  const { reachOf, reachSentences } = await import('../../spec/program/reach.ts');
  return { ...all, reach: reachSentences(await reachOf(tested)) };
}

/** A user's module may have hooks and patterns that only cucumber-js can run. */
async function byCucumber(
  scenarios: readonly Scenario[],
  features: readonly Feature[],
  support: Support,
  { settings, matcher }: Subjects,
): Promise<ScenarioResult[]> {
  const { Cucumber } = await import('./cucumber.ts');
  const results = new Map<Scenario, ScenarioResult>();
  let ran: Omit<StepResult, 'step'>[] = [];
  await new Cucumber(support, features).run(scenarios, {
    settings,
    afterStep(world, { result, error }) {
      const { opened, cursor, found } = world;
      const cause = (error as Error | undefined)?.cause ?? (error as unknown);
      ran.push({ status: statusOf(result.status), error: cause, found, opened, cursor });
      world.found = [];
    },
    after(scenario, status, { opened }) {
      const steps = scenario.steps.map((step, index): StepResult => {
        if (ran[index]) return { step, ...ran[index] };
        if (support.knows(step.text))
          return {
            step,
            status: index === ran.length && status === 'ambiguous' ? status : 'skipped',
          };
        return { step, status: 'undefined', error: new Error(matcher.advice(step.text)) };
      });
      results.set(scenario, { scenario, status: statusOf(status), steps, opened });
      ran = [];
    },
  });
  // One with no steps has no hooks.
  return scenarios.map(
    (scenario) =>
      results.get(scenario) ?? { scenario, status: 'failed', steps: [], opened: undefined },
  );
}

/** A pending step has shown nothing yet. */
const statusOf = (status: string): Status =>
  status.toLowerCase().replace('pending', 'undefined') as Status;
