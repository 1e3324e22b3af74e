import { Job } from '../../../ui/job.ts';
import { Store } from '../../../ui/store.ts';
import type { Report } from './job.ts';
import type { ChartKind } from './plot.ts';
import { runTournament } from './run.ts';
import type { Plan, Player, Tournament } from './run.ts';

interface State {
  readonly bots: readonly string[];
  readonly games: string;
  readonly boards: string;
  readonly kind: ChartKind;
  readonly played?: Tournament;
}

/** Outside React, so that a tournament goes on and its results stay while another tab is open. */
export const tournamentStore = new Store<State>({
  bots: ['hunt', 'parity', 'best'],
  games: '10000',
  boards: 'seeded',
  kind: 'histogram',
});
export const tournamentJob = new Job({});

export function startTournament(plan: Plan): Promise<void> {
  return tournamentJob.run('Playing', async (pause) => {
    const cores = navigator.hardwareConcurrency || 2;
    const played = await runTournament(plan, { cores, hire: hireWorker, onProgress: pause });
    tournamentStore.set({ played });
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
