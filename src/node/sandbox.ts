import { Worker } from 'node:worker_threads';
import { refusing, Sandbox } from '../sandbox/job.ts';
import type { Engine } from '../sandbox/job.ts';
import { packagePath } from './package-files.ts';
import { python } from './python-engine.ts';

const java = refusing({ problem: 'Java cannot be run here', mend: 'use JavaScript' });

const javascript: Engine = (hear) => {
  const worker = new Worker(packagePath('dist/cli/sandbox-worker.js'));
  worker.on('message', hear).on('error', (error) =>
    hear({
      fault: {
        problem: `the sandbox broke down (${error.message})`,
        mend: 'run the code again',
      },
    }),
  );
  // While a job is out, its timer keeps the process alive.
  worker.unref();
  return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
};

export const newSandbox = (): Sandbox => new Sandbox({ javascript, java, python });
