import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { InputError } from '../../machines/kit/input-error.ts';
import { JAVA } from '../labs/runs/served-news.ts';
import { newSandbox } from '../node/sandbox.ts';
import { readJavaRequest } from '../sandbox/java-request.ts';
import type { Reply, Sandbox } from '../sandbox/job.ts';
import { faultOf } from '../trace/fault.ts';
import type { Secret } from './secret.ts';

/** Runs Java, with the user's rights, for the pages that were opened at the printed address. */
export class JavaRunner {
  private readonly secret: Secret;
  /** A sandbox does one job at a time, and two tabs may each have one. One that has been used starts sooner. */
  private readonly idle: Sandbox[] = [];

  constructor(secret: Secret) {
    this.secret = secret;
  }

  /** Says whether it took the request. */
  readonly answer = (request: IncomingMessage, response: ServerResponse): boolean => {
    if (request.method !== 'POST' || !this.secret.admits(JAVA, request)) return false;
    void this.replyTo(request, response).then((reply) =>
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply)),
    );
    return true;
  };

  private async replyTo(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const sandbox = this.idle.pop() ?? newSandbox();
    // The page cancels by hanging up, as it does when it is closed.
    const cancel = (): void => sandbox.stop();
    response.once('close', cancel);
    try {
      return { value: await sandbox.do(readJavaRequest(await json(request))) };
    } catch (error) {
      if (error instanceof InputError) return { fault: faultOf(error) };
      return { fault: { problem: `Java was not run (${String(error)})`, mend: 'reload the page' } };
    } finally {
      response.off('close', cancel);
      this.idle.push(sandbox);
    }
  }
}
