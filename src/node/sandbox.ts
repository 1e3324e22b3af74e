import { Worker } from 'node:worker_threads';
import { Sandbox } from '../sandbox/job.ts';
import type { Engine } from '../sandbox/job.ts';
import { startChild } from './child.ts';
import { javaEngine } from './java/engine.ts';
import { packagePath } from './package-files.ts';
import { python } from './python-engine.ts';

const java = javaEngine(startChild);

export const javascript: Engine = (hear) => {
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
