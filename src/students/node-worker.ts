import { parentPort } from 'node:worker_threads';
import { readBuiltFile } from '../node/package-files.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { doJob } from './do-job.ts';

const wasm = readBuiltFile('quickjs.wasm').then((bytes) => WebAssembly.compile(bytes));

parentPort?.on(
  'message',
  (job: SandboxJob) => void doJob(job, wasm).then((reply) => parentPort?.postMessage(reply)),
);
