import { JAVA } from '../../labs/runs/served-news.ts';
import { writeJavaRequest } from '../../sandbox/java-request.ts';
import type { Engine, Reply, SandboxJob } from '../../sandbox/job.ts';
import { secret } from '../browser/secret.ts';

const NO_SERVER: Reply = {
  fault: {
    problem: 'this page cannot run Java by itself',
    mend: 'type chalkstep open in a terminal, and use the address that it prints',
  },
};
const GONE: Reply = {
  fault: {
    problem: 'the command that ran Java for this page has stopped',
    mend: 'type chalkstep open in a terminal, and use the new address that it prints',
  },
};

async function ask(job: SandboxJob, signal: AbortSignal): Promise<Reply> {
  if (!secret) return NO_SERVER;
  const body = writeJavaRequest(job);
  // Under the page's own policy, a browser may give the origin as "null".
  const settings = { method: 'POST', body, signal, referrerPolicy: 'strict-origin' } as const;
  try {
    const response = await fetch(`./${JAVA}/${encodeURIComponent(secret.text)}`, settings);
    return response.ok ? ((await response.json()) as Reply) : GONE;
  } catch {
    return GONE;
  }
}

/** Has the local server run Java. Hanging up ends the program there. */
export const java: Engine = (hear) => {
  const line = new AbortController();
  return {
    post: (job) => void ask(job, line.signal).then((reply) => line.signal.aborted || hear(reply)),
    stop: () => line.abort(),
  };
};
