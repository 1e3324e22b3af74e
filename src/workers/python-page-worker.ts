import type { Reply, SandboxJob } from '../sandbox/job.ts';
import { pythonRuntime } from '../sandbox/python/box.ts';
import { downloadPyodide } from '../sandbox/python/download.ts';
import type { Runtime } from '../sandbox/runtime.ts';
import { doJob } from './do-job.ts';

/** Before a reply, the worker says what share of Python has come, and with none that it has started. */
export type PythonNews = Reply & { readonly share?: number };

const tell = (news: PythonNews): void => postMessage(news);

const folder = new URL('../files/python/', location.href).href;
const files = downloadPyodide(folder, (share) => tell({ isLoading: true, share }));
const loaded = pythonRuntime(files);
const runtime: Runtime = async (settings) => {
  const box = await loaded(settings);
  tell({ isLoading: true });
  return box;
};

addEventListener(
  'message',
  ({ data }: MessageEvent<SandboxJob>) => void doJob(data, runtime).then(tell),
);
