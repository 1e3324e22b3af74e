import type { Finding } from './expect.ts';
import type { Scenario, Step } from './feature.ts';
import { runStep } from './run-step.ts';
import type { StepMatcher } from './step-matcher.ts';
import { World } from './world.ts';
import type { Opened, WorldSettings } from './world.ts';

export type Status = 'passed' | 'failed' | 'undefined' | 'ambiguous' | 'skipped';

export interface StepResult {
  readonly step: Step;
  readonly status: Status;
  readonly error?: unknown;
  /** What its expectations found. */
  readonly found?: readonly Finding[];
  /** The run, and the moment in it at which the step ended. */
  readonly opened?: Opened;
  readonly cursor?: number;
}

export interface ScenarioResult {
  readonly scenario: Scenario;
  readonly status: Status;
  readonly steps: readonly StepResult[];
  readonly opened: Opened | undefined;
}

/**
 * Runs a scenario where cucumber-js cannot go: in the page, and for reports. It gives each step the
 * status that cucumber-js would. `pause` is awaited before each step, and may throw to cancel.
 */
export async function runScenario(
  scenario: Scenario,
  matcher: StepMatcher,
  settings: WorldSettings,
  pause?: () => Promise<void>,
): Promise<ScenarioResult> {
  const world = new World(settings);
  world.steps = scenario.steps;
  const steps: StepResult[] = [];
  let status: Status = scenario.fault ? 'failed' : 'passed';
  for (const step of scenario.steps) {
    await pause?.();
    const result = await resultOf(step, matcher, status === 'passed' ? world : undefined);
    steps.push(result);
    if (status === 'passed') status = result.status;
  }
  return { scenario, status, steps, opened: world.opened };
}

async function resultOf(
  step: Step,
  matcher: StepMatcher,
  world: World | undefined,
): Promise<StepResult> {
  const [match, ...others] = matcher.matches(step.text);
  const place = (): Pick<StepResult, 'opened' | 'cursor'> => ({
    opened: world?.opened,
    cursor: world?.cursor,
  });
  if (!match)
    return { step, status: 'undefined', error: new Error(matcher.advice(step.text)), ...place() };
  if (others.length > 0) {
    const patterns = [match, ...others]
      .map(({ definition }) => `"${definition.pattern}"`)
      .join(' and ');
    return {
      step,
      status: 'ambiguous',
      error: new Error(`this step matches ${patterns}`),
      ...place(),
    };
  }
  if (!world) return { step, status: 'skipped' };
  const found: Finding[] = [];
  try {
    await runStep(match.definition, world, match.values, step.docString ?? step.table, found);
    return { step, status: 'passed', found, ...place() };
  } catch (error) {
    return { step, status: 'failed', error, ...place() };
  }
}
