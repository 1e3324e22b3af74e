import type { SandboxJob } from '../sandbox/job.ts';
import { doJob } from './do-job.ts';

const wasm = fetch(new URL('../files/quickjs.wasm', location.href)).then(async (response) =>
  WebAssembly.compile(await response.arrayBuffer()),
);

addEventListener(
  'message',
  ({ data }: MessageEvent<SandboxJob>) =>
    void doJob(data, wasm).then((reply) => postMessage(reply)),
);
