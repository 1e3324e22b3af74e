import { Worker } from 'node:worker_threads';
import { Sandbox } from '../sandbox/job.ts';
import type { Engine } from '../sandbox/job.ts';
import { startChild } from './child.ts';
import type { Isolation } from './isolation.ts';
import { javaEngine } from './java/engine.ts';
import { packagePath } from './package-files.ts';
import { pythonEngine } from './python-engine.ts';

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
  return {
    post: (job) => worker.postMessage(job),
    stop: () => void worker.terminate(),
    // Each job has a QuickJS of its own.
    forget: () => undefined,
  };
};

/** Without `isolation`, Java and Python have the user's own rights. */
export const newSandbox = (isolation?: Isolation): Sandbox =>
  new Sandbox({
    javascript,
    java: javaEngine((command, settings) => startChild(command, { ...settings, isolation })),
    python: pythonEngine(isolation),
  });
