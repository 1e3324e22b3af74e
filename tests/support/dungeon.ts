import { resultOf } from '../../machines/dungeon/result.ts';
import { lab } from '../../src/labs/dungeon/lab.ts';
import { COMMON_STEPS } from '../../src/spec/common-steps.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { newRun } from '../../src/timeline/new-run.ts';
import { lastMoment, timelineOf } from '../../src/timeline/run.ts';

export const [SILENT_BELL, CORNER_SHOP] = lab.examples.map(({ text }) => text);

/** Plays lines in a world until they run out or the game ends. */
export function played(text: string, lines: readonly string[], options = {}) {
  const { run } = newRun(lab, { title: 'test', text }, options);
  const timeline = timelineOf(lab, run);
  for (const line of lines) if (timeline.finish() === 'waiting') timeline.send(line);
  const game = lastMoment(timeline).context;
  return { run, timeline, game, ...resultOf(game) };
}

const matcher = new StepMatcher([...COMMON_STEPS, ...(await lab.vocabulary()).steps]);

/** Runs a feature's first scenario, and gives its status and its first error. */
export async function runFeature(text: string) {
  const [scenario] = parseFeature('test.feature', text, () => true).scenarios;
  const { status, steps } = await runScenario(scenario, matcher, { labs: [lab] });
  return { status, error: steps.find((step) => step.error)?.error };
}
