import { Job } from '../../../ui/job.ts';
import type { Report } from './job.ts';
import { runTournament } from './run.ts';
import type { Plan, Player, Tournament } from './run.ts';

/** Outside React, so that a tournament goes on while another tab is open. */
export const tournamentJob = new Job({});

export function startTournament(plan: Plan, keep: (played: Tournament) => void): Promise<void> {
  return tournamentJob.run('Playing', async (pause) => {
    const cores = navigator.hardwareConcurrency || 2;
    keep(await runTournament(plan, { cores, hire: hireWorker, onProgress: pause }));
  });
}

function hireWorker(): Player {
  const worker = new Worker(new URL('./page-worker.ts', import.meta.url), { type: 'module' });
  return {
    play: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Report>) => resolve(data);
        worker.onerror = () =>
          reject(new Error("the tournament's worker stopped; reload the page and try again"));
        worker.postMessage(job);
      }),
    stop: () => worker.terminate(),
  };
}
