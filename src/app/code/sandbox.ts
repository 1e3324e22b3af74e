import { Sandbox } from '../../sandbox/job.ts';
import type { Engine, Reply } from '../../sandbox/job.ts';
import type { Job } from '../../ui/job.ts';
import { java } from './java-engine.ts';
import { python } from './python-engine.ts';

const javascript: Engine = (hear) => {
  const worker = new Worker(new URL('../../workers/page-worker.ts', import.meta.url), {
    type: 'module',
  });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onerror = () =>
    hear({ fault: { problem: 'the sandbox did not start', mend: 'reload the page' } });
  return { post: (posted) => worker.postMessage(posted), stop: () => worker.terminate() };
};

/** A sandbox whose work is stopped when the job is cancelled. */
export function sandboxFor(job: Job): Sandbox {
  const sandbox = new Sandbox({ javascript, java, python });
  job.subscribe(() => job.state.doing ?? sandbox.interrupt());
  return sandbox;
}
