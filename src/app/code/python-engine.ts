import type { Engine } from '../../sandbox/job.ts';
import { Store } from '../../ui/store.ts';
import type { PythonNews } from '../../workers/python-page-worker.ts';
import { keepPythonForOffline } from '../offline.ts';

const NO_WORKER = {
  problem: 'Python could not be started',
  mend: 'connect to the network and run it again; after that it works offline',
};

/** While Python loads: the share of it that has been downloaded. */
export const pythonLoading = new Store<{ share?: number }>({});

/** Loading takes seconds, so the page's sandboxes share the workers that have nothing to do. */
const idle: Worker[] = [];

function newWorker(): Worker {
  pythonLoading.set({ share: 0 });
  return new Worker(new URL('../../workers/python-page-worker.ts', import.meta.url), {
    type: 'module',
  });
}

export const python: Engine = (hear) => {
  let busy: Worker | undefined;
  const stop = (): void => {
    if (busy) pythonLoading.set({ share: undefined });
    busy?.terminate();
    busy = undefined;
  };
  const onNews = ({ data: news }: MessageEvent<PythonNews>): void => {
    pythonLoading.set({ share: news.share });
    if (busy && !news.isLoading && !news.fault) {
      idle.push(busy);
      busy = undefined;
      keepPythonForOffline();
    }
    hear(news);
  };
  return {
    post(job) {
      busy = idle.pop() ?? newWorker();
      busy.onmessage = onNews;
      busy.onerror = () => hear({ fault: NO_WORKER });
      busy.postMessage(job);
    },
    stop,
  };
};
