import { InputError } from '../../../machines/kit/input-error.ts';
import { assignmentOf } from '../../labs/recorded/traced-run.ts';
import { loadLab } from '../../labs/registry.ts';
import { huntBugs } from '../../spec/bug-hunt.ts';
import type { Finding } from '../../spec/bug-hunt.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { Feature, Scenario } from '../../spec/feature.ts';
import { reachOf } from '../../spec/program/reach.ts';
import { runScenario } from '../../spec/runner.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import { selectScenarios } from '../../spec/selection.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { standInOf } from '../../students/judging/judging.ts';
import { Job } from '../../ui/job.ts';
import { standingVerdict } from '../../workspace/verdict.ts';
import type { Trial } from '../../workspace/verdict.ts';
import { sandboxFor } from '../code/sandbox.ts';
import { send, workspace } from '../workspace.ts';
import { allFiles } from './files.ts';
import type { FeatureFile } from './files.ts';
import { trialOn } from './on-program.ts';
import { loadTools } from './tools.ts';
import type { Tools } from './tools.ts';

export const testJob = new Job({});
export const sandbox = sandboxFor(testJob);

function featureOf({ name, text }: FeatureFile, { knows }: StepMatcher): Feature {
  try {
    return parseFeature(name, text, knows);
  } catch (error) {
    throw error instanceof InputError ? new Error(error.inFile(name)) : error;
  }
}

function scenariosAt(all: readonly Scenario[], line: number): Scenario[] {
  const exact = all.filter(({ lines }) => lines.includes(line));
  const heading = all.findLast(({ lines }) => Math.min(...lines) <= line) ?? all[0];
  return exact.length > 0 ? exact : all.filter(({ lines }) => lines[1] === heading?.lines[1]);
}

/** Has the user's code make the runs of its lab's scenarios. */
async function standInFor(own: NonNullable<Trial['code']>): Promise<WorldSettings['standIn']> {
  const { lab, name } = own;
  const text = own.text ?? (await assignmentOf(await loadLab(lab))).starters[0].text;
  const standIn = standInOf(() => ({ code: { name, text }, sandbox }));
  return async (opened) => (opened.lab.id === lab ? standIn(opened) : undefined);
}

async function onLabs(
  code: Trial['code'],
): Promise<Pick<Tools, 'matcher'> & { settings: WorldSettings }> {
  const { labs, matcher } = await loadTools();
  return { matcher, settings: { labs, standIn: code && (await standInFor(code)) } };
}

/** Runs a trial, and tells the workspace of each result. One that is cancelled returns nothing. */
export async function runTrial(trial: Trial): Promise<ScenarioResult[] | undefined> {
  const { tags, line, code, program } = trial;
  const files = allFiles().filter(({ id }) => trial.files.some((file) => file.id === id));
  let finished: ScenarioResult[] | undefined;
  await testJob.run('Running', async (pause) => {
    const onProgram = program && trialOn(program, sandbox);
    const { matcher, settings } = onProgram ?? (await onLabs(code));
    const features = files.map((file) => featureOf(file, matcher));
    const selected = selectScenarios(
      features.flatMap((feature) => feature.scenarios),
      { tags },
    );
    const scenarios = line === undefined ? selected : scenariosAt(selected, line);
    const faults = features.flatMap((one) => one.faults.map((fault) => fault.inFile(one.file)));
    await pause();
    send({
      type: 'TRIAL_BEGUN',
      verdict: { trial, results: [], planned: scenarios.length, faults },
    });
    const results: ScenarioResult[] = [];
    const breathe = (): Promise<void> => pause(results.length / scenarios.length);
    for (const scenario of scenarios) {
      results.push(await runScenario(scenario, matcher, settings, breathe));
      // Code that Cancel stopped has not failed.
      await breathe();
      send({ type: 'TRIAL_NEWS', trial, news: { results: [...results] } });
    }
    if (onProgram)
      send({ type: 'TRIAL_NEWS', trial, news: { reach: await reachOf(onProgram.tested) } });
    finished = results;
  });
  return finished;
}

/** The classic bugs are in the labs' own code, so that is what they are tried on, whatever the results are of. */
export function findBugs(): Promise<void> {
  return testJob.run('Switching bugs on', async (pause) => {
    const verdict = standingVerdict(workspace());
    if (!verdict) return;
    const { trial, results } = verdict;
    const { labs, matcher } = await loadTools();
    const run = (scenario: Scenario, imposed?: WorldSettings['imposed']): Promise<ScenarioResult> =>
      runScenario(scenario, matcher, { labs, imposed }, pause);
    const firstToFail: Parameters<typeof huntBugs>[1] = async (scenarios, imposed) => {
      for (const one of scenarios) if ((await run(one, imposed)).status === 'failed') return one;
      return undefined;
    };
    const sound: ScenarioResult[] = [];
    for (const result of results) sound.push(trial.code ? await run(result.scenario) : result);
    const findings: Finding[] = [];
    const tell = (): void => send({ type: 'TRIAL_NEWS', trial, news: { findings: [...findings] } });
    for await (const finding of huntBugs(sound, firstToFail)) {
      findings.push(finding);
      tell();
    }
    tell();
  });
}
