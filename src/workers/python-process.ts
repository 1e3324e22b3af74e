// Python's child process: a job on each line of its input, and a reply on each line of its output.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { packagePath } from '../node/package-files.ts';
import { lineOf, messageIn } from '../node/python-engine.ts';
import type { SandboxJob } from '../sandbox/job.ts';
import { pythonRuntime } from '../sandbox/python/box.ts';
import { importPyodide } from '../sandbox/python/pyodide.ts';
import { doJob } from './do-job.ts';

/** Recursion through Python's own C uses this stack. Only a second thread can be given one so large. */
const STACK_MEGABYTES = 48;

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url), {
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  worker.on('message', (line: string) => process.stdout.write(`${line}\n`));
  createInterface({ input: process.stdin })
    .on('line', (line) => worker.postMessage(line))
    .on('close', () => process.exit());
} else {
  const folder = packagePath('dist/page/files/python/');
  const runtime = pythonRuntime(importPyodide(folder, (name) => pathToFileURL(folder + name).href));
  parentPort?.on('message', (line: string) => {
    const job = messageIn(line) as SandboxJob;
    void doJob(job, runtime).then((reply) => parentPort?.postMessage(lineOf(reply)));
  });
}
