import { InputError } from '../../machines/kit/input-error.ts';
import type { Harness } from '../sandbox/harness.ts';
import type { Reply, SandboxJob } from '../sandbox/job.ts';
import { faultOf } from '../trace/fault.ts';

const HARNESSES = import.meta.glob<Harness>('../labs/*/harness.ts');

/** What the sandbox's worker does, in the page and on the command line alike. */
export async function doJob(
  { lab, task, code, data }: SandboxJob,
  wasm: Promise<WebAssembly.Module>,
): Promise<Reply> {
  try {
    const harness = await HARNESSES[`../labs/${lab}/harness.ts`]?.();
    return { value: await harness?.[task]?.(code, data as never, await wasm) };
  } catch (error) {
    return {
      fault:
        error instanceof InputError
          ? faultOf(error)
          : { problem: `the sandbox broke down (${String(error)})`, mend: 'run the code again' },
    };
  }
}
