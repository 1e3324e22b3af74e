import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { packagePath } from '../node/package-files.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { doJob } from './do-job.ts';

const wasm = readFile(packagePath('dist/page/files/quickjs.wasm')).then((bytes) =>
  WebAssembly.compile(bytes),
);

parentPort?.on(
  'message',
  (job: SandboxJob) => void doJob(job, wasm).then((reply) => parentPort?.postMessage(reply)),
);
