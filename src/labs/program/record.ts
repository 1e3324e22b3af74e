import type { Sandbox } from '../../sandbox/job.ts';
import { DEFAULT_SEED } from '../../timeline/new-run.ts';
import type { Run } from '../../timeline/run.ts';
import { openTrace, traceEntrant } from '../recorded/traced-run.ts';
import type { OpenRun } from '../runs/open-run.ts';
import { mainOf } from './input.ts';
import type { ProgramInput } from './input.ts';
import { lab, PROGRAM_MAX_STEPS } from './lab.ts';

/** A program that has yet to be recorded. */
export function programRun(input: ProgramInput, title = input.main): Run<ProgramInput> {
  const settings = { options: {}, seed: DEFAULT_SEED, events: [], maxSteps: PROGRAM_MAX_STEPS };
  return { lab: lab.id, title, input, ...settings };
}

/** Executes a run's program in the sandbox. Whatever goes wrong there, the run has the steps so far. */
export async function recordRun(run: Run<ProgramInput>, sandbox: Sandbox): Promise<OpenRun> {
  return openTrace(lab, run, await traceEntrant({ code: mainOf(run.input), sandbox }, lab, run));
}
