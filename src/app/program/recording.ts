import { InputError } from '../../../machines/kit/input-error.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import { lab } from '../../labs/program/lab.ts';
import { recordRun } from '../../labs/program/record.ts';
import { recordingOf } from '../../labs/program/recordings.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { newRun } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import type { Run } from '../../timeline/run.ts';
import { Job } from '../../ui/job.ts';
import { sandboxFor } from '../code/sandbox.ts';

export const programJob = new Job({});
const sandbox = sandboxFor(programJob);

/** Executes a program. Gives nothing if the user cancels, or runs another. */
export async function record(run: Run<ProgramInput>): Promise<OpenRun | undefined> {
  let opened: OpenRun | undefined;
  await programJob.run('Running', async (pause) => {
    const recorded = await recordRun(run, sandbox);
    await pause();
    opened = recorded;
  });
  return opened;
}

let latest: Promise<unknown> = Promise.resolve();

/** The gallery is Chalkstep's own code, so it runs unasked. Its programs take turns, as a slide may want two. */
export async function recordExample(example: Example): Promise<OpenRun> {
  const kept = await recordingOf(example);
  if (kept) return kept;
  const recording = latest.then(() => record(newRun<ProgramInput>(lab, example).run));
  latest = recording.catch(() => undefined);
  const opened = await recording;
  if (opened) return opened;
  throw new InputError(`${example.title} was stopped before it opened`, 'choose it again');
}
