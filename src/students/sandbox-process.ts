// What confined-sandbox.ts starts inside the isolation. It is built as an entry.
import { serveConfined } from '../node/confined-process.ts';
import { newSandbox } from '../node/sandbox.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { faultOf } from '../trace/fault.ts';

const sandbox = newSandbox();

serveConfined((job: SandboxJob) =>
  sandbox.do(job).then(
    (value) => ({ value }),
    (error: unknown) => ({ fault: faultOf(error) }),
  ),
);
