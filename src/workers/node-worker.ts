import { parentPort } from 'node:worker_threads';
import { readBuiltFile } from '../node/package-files.ts';
import { quickJs } from '../sandbox/box.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { doJob } from './do-job.ts';

const runtime = readBuiltFile('quickjs.wasm').then(async (bytes) =>
  quickJs(await WebAssembly.compile(bytes)),
);

parentPort?.on(
  'message',
  (job: SandboxJob) => void doJob(job, runtime).then((reply) => parentPort?.postMessage(reply)),
);
