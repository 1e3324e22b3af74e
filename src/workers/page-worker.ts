import { quickJs } from '../sandbox/box.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { doJob } from './do-job.ts';

const runtime = fetch(new URL('../files/quickjs.wasm', location.href)).then(async (response) =>
  quickJs(await WebAssembly.compile(await response.arrayBuffer())),
);

addEventListener(
  'message',
  ({ data }: MessageEvent<SandboxJob>) =>
    void doJob(data, runtime).then((reply) => postMessage(reply)),
);
