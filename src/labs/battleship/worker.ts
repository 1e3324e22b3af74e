// A tournament's worker on the command line.
import { parentPort } from 'node:worker_threads';
import { doJob } from './tournament/job.ts';
import type { Job } from './tournament/job.ts';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(doJob(job)));
