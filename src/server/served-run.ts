import type { IncomingMessage, ServerResponse } from 'node:http';
import { SERVED } from '../labs/runs/served-news.ts';
import type { ServedNews } from '../labs/runs/served-news.ts';
import type { Secret } from './secret.ts';

/** Streams a user's run, and each later one, to the pages that were opened at the printed address. */
export class ServedRun {
  private readonly secret: Secret;
  private readonly pages = new Set<ServerResponse>();
  private message = '';

  constructor(secret: Secret) {
    this.secret = secret;
  }

  tell(news: ServedNews): void {
    this.message = `data: ${JSON.stringify(news)}\n\n`;
    for (const page of this.pages) page.write(this.message);
  }

  /** Says whether it took the request. */
  readonly answer = (request: IncomingMessage, response: ServerResponse): boolean => {
    if (request.method !== 'GET' || !this.secret.admits(SERVED, request)) return false;
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(this.message);
    this.pages.add(response);
    response.once('close', () => this.pages.delete(response));
    return true;
  };
}
