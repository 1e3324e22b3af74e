import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../../../node/package-files.ts';
import type { Report } from './job.ts';
import type { Player } from './run.ts';

/** A worker thread that plays the built-in bots. */
export function hireThread(): Player {
  const worker = new Worker(packagePath('dist/cli/battleship-worker.js'));
  return {
    async play(job) {
      worker.postMessage(job);
      const [report] = (await once(worker, 'message')) as [Report];
      return report;
    },
    stop: () => void worker.terminate(),
  };
}
