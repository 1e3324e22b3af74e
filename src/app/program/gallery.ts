import type { OpenRun } from '../../labs/open-run.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import { lab } from '../../labs/program/lab.ts';
import { recordRun } from '../../labs/program/record.ts';
import { newRun } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import { Job } from '../../ui/job.ts';
import { sandboxFor } from '../code/sandbox.ts';

const galleryJob = new Job({});
const sandbox = sandboxFor(galleryJob);
let latest: Promise<unknown> = Promise.resolve();

/** The gallery is Chalkstep's own code, so it runs unasked. They take turns, as a sandbox does one job at a time. */
export function recordExample(example: Example): Promise<OpenRun> {
  const { run } = newRun<ProgramInput>(lab, example);
  const recording = latest.then(() => recordRun(run, sandbox));
  latest = recording.catch(() => undefined);
  return recording;
}
