import { InputError } from '../../machines/kit/input-error.ts';
import type { Harness } from '../sandbox/harness.ts';
import type { Reply, SandboxJob } from '../sandbox/job.ts';
import type { Runtime } from '../sandbox/runtime.ts';
import { faultOf } from '../trace/fault.ts';

// Python's worker can fetch nothing, so these are not left for later.
const HARNESSES = import.meta.glob<Harness>('../labs/*/harness.ts', { eager: true });

/** What the sandbox's worker does, in the page and on the command line alike. */
export async function doJob(
  { lab, task, code, data }: SandboxJob,
  runtime: Runtime | Promise<Runtime>,
): Promise<Reply> {
  try {
    const harness = HARNESSES[`../labs/${lab}/harness.ts`];
    return { value: await harness?.[task]?.(code, data as never, await runtime) };
  } catch (error) {
    return {
      fault:
        error instanceof InputError
          ? faultOf(error)
          : { problem: `the sandbox broke down (${String(error)})`, mend: 'run the code again' },
    };
  }
}
