import type { Catalogue } from '../../labs/catalogue.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Lab } from '../../labs/lab.ts';
import { huntBugs } from '../../spec/bug-hunt.ts';
import type { Finding } from '../../spec/bug-hunt.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { Feature, Scenario } from '../../spec/feature.ts';
import { runScenario } from '../../spec/runner.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import { selectScenarios } from '../../spec/selection.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { Job } from '../../ui/job.ts';
import { Store } from '../../ui/store.ts';
import { actions } from '../actions.ts';
import { failureMark } from '../marks.ts';
import { showRun } from '../opening.ts';
import { currentSession } from '../session.ts';
import type { FeatureFile } from './files.ts';

export interface Tools extends Catalogue {
  readonly matcher: StepMatcher;
}

interface Results {
  readonly results: readonly ScenarioResult[];
  /** How many scenarios were to run; more than have results, after Cancel. */
  readonly planned: number;
  /** The features as they were run, so that marks are dropped once the text changes. */
  readonly files: readonly FeatureFile[];
  readonly faults: readonly string[];
  /** The scenario's step that the cursor is at. */
  readonly at?: { readonly result: ScenarioResult; readonly index: number };
  readonly findings?: readonly Finding[];
}

export const resultsStore = new Store<Results>({ results: [], planned: 0, files: [], faults: [] });
export const testJob = new Job({});

function featureOf({ name, text }: FeatureFile, { knows }: StepMatcher): Feature {
  try {
    return parseFeature(name, text, knows);
  } catch (error) {
    throw error instanceof InputError ? new Error(error.inFile(name)) : error;
  }
}

/** Runs the scenarios that the tags select, or the one at a line, and opens the first failure. */
export async function runFiles(
  tools: Tools,
  files: readonly FeatureFile[],
  { tags, line }: { tags?: string; line?: number },
  settings: WorldSettings = tools,
): Promise<void> {
  const features = files.map((file) => featureOf(file, tools.matcher));
  const all = features.flatMap(({ scenarios }) => scenarios);
  const faults = features.flatMap(({ file, faults: own }) =>
    own.map((fault) => fault.inFile(file)),
  );
  const scenarios =
    line === undefined
      ? selectScenarios(all, { tags })
      : scenariosAt(selectScenarios(all, {}), line);
  resultsStore.set({
    results: [],
    planned: scenarios.length,
    files,
    faults,
    at: undefined,
    findings: undefined,
  });
  await testJob.run('Running', async (pause) => {
    const results: ScenarioResult[] = [];
    for (const scenario of scenarios) {
      results.push(
        await runScenario(scenario, tools.matcher, settings, () =>
          pause(results.length / scenarios.length),
        ),
      );
      resultsStore.set({ results: [...results] });
    }
    const failed = results.find(({ status }) => status !== 'passed');
    if (failed)
      await goToStep(
        failed,
        Math.max(
          0,
          failed.steps.findIndex(({ status }) => status !== 'passed'),
        ),
      );
    else if (line !== undefined && results[0]) await goToStep(results[0], 0);
  });
}

function scenariosAt(all: readonly Scenario[], line: number): Scenario[] {
  const exact = all.filter(({ lines }) => lines.includes(line));
  const heading = all.findLast(({ lines }) => Math.min(...lines) <= line) ?? all[0];
  return exact.length > 0 ? exact : all.filter(({ lines }) => lines[1] === heading?.lines[1]);
}

/** Moves the page's cursor to the moment at which a scenario's step ended. */
export async function goToStep(result: ScenarioResult, index: number): Promise<void> {
  resultsStore.set({ at: { result, index } });
  const { opened, cursor = 0 } =
    result.steps.slice(0, index + 1).findLast((step) => step.opened) ?? {};
  if (!opened) return;
  const failure = result.steps.find(({ error }) => error !== undefined);
  failureMark.set({ timeline: failure?.opened?.timeline, step: failure?.cursor });
  if (currentSession().shown.timeline === opened.timeline) actions.seek(cursor);
  else await showRun({ ...opened, lab: opened.lab as Lab }, cursor);
}

export function findBugs(tools: Tools): Promise<void> {
  return testJob.run('Switching bugs on', async (pause) => {
    const firstToFail = async (
      scenarios: readonly Scenario[],
      imposed: WorldSettings['imposed'],
    ): Promise<Scenario | undefined> => {
      for (const scenario of scenarios) {
        const { status } = await runScenario(
          scenario,
          tools.matcher,
          { labs: tools.labs, imposed },
          pause,
        );
        if (status === 'failed') return scenario;
      }
      return undefined;
    };
    const findings: Finding[] = [];
    for await (const finding of huntBugs(resultsStore.state.results, firstToFail))
      resultsStore.set({ findings: [...(findings.push(finding), findings)] });
  });
}
