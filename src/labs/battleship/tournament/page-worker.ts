// A tournament's worker in the page.
import { doJob } from './job.ts';
import type { Job } from './job.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
