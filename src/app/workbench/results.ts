import { useEffect } from 'react';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import type { Verdict } from '../../workspace/context.ts';
import { pendingTrial, standingVerdict } from '../../workspace/verdict.ts';
import type { Trial } from '../../workspace/verdict.ts';
import { attempt } from '../notices.tsx';
import { showRun } from '../opening.ts';
import { send, useWorkspace, workspace } from '../workspace.ts';
import type { FeatureFile } from './files.ts';
import { homeOf } from './on-program.ts';
import { findBugs, runTrial } from './trials.ts';

/** Runs the scenarios that the tags select, or the one at a line, and opens the first failure. */
export async function runFiles(
  chosen: readonly FeatureFile[],
  how: Omit<Trial, 'files'>,
): Promise<void> {
  const { draft } = workspace().shelves;
  const files = chosen.map(({ id, name }) => ({ id, name, text: draft.get(id)?.text }));
  const results = await runTrial({ files, ...how });
  const { screen, session } = workspace();
  const [first, failed] = [results?.[0], results?.find(({ status }) => status !== 'passed')];
  if (!first || screen !== 'run') return;
  // The page may still show what went wrong before.
  const isOutdated =
    session?.shown.series === 'scenario' || (how.code && session?.shown.run.trace !== undefined);
  if (failed) await goToStep(failed, firstWrong(failed));
  else if (how.line !== undefined) await goToStep(first, 0);
  else if (isOutdated) await goToStep(first, first.steps.length - 1);
}

/** The first step that did not pass; the first of all, if each did. */
export function firstWrong({ steps }: ScenarioResult): number {
  return Math.max(
    0,
    steps.findIndex(({ status }) => status !== 'passed'),
  );
}

/** Moves the page's cursor to the moment at which a scenario's step ended. */
export async function goToStep(result: ScenarioResult, index: number): Promise<void> {
  const trial = workspace().verdict?.trial;
  if (trial) send({ type: 'TRIAL_NEWS', trial, news: { at: { result, index } } });
  const { opened, cursor = 0 } =
    result.steps.slice(0, index + 1).findLast((step) => step.opened) ?? {};
  if (!opened) return;
  const home = trial?.program && (await homeOf(trial.program));
  await showRun(opened as OpenRun, { step: cursor, series: 'scenario', example: undefined, home });
}

let resuming: Promise<void> | undefined;

/** Reaches the results from before a reload again. The page stays where it is. */
function resume(): Promise<void> | undefined {
  const trial = pendingTrial(workspace());
  if (trial) {
    resuming ??= runTrial(trial).then(async (results) => {
      if (results && trial.huntsBugs) await findBugs();
    });
  }
  return resuming;
}

export async function standingResults(): Promise<readonly ScenarioResult[]> {
  await resume();
  return standingVerdict(workspace())?.results ?? [];
}

/** The test results, while the features and the code are as they were run. */
export function useVerdict(): Verdict | undefined {
  const isPending = useWorkspace((now) => !!pendingTrial(now));
  useEffect(() => (isPending ? attempt(resume) : undefined), [isPending]);
  return useWorkspace(standingVerdict);
}
