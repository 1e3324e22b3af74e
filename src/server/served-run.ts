import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { SERVED } from '../labs/served-news.ts';
import type { ServedNews } from '../labs/served-news.ts';

/** Streams a user's run, and each later one, to the pages that were opened at the printed address. */
export class ServedRun {
  readonly secret = randomBytes(16).toString('hex');
  private readonly pages = new Set<ServerResponse>();
  private message = '';

  tell(news: ServedNews): void {
    this.message = `data: ${JSON.stringify(news)}\n\n`;
    for (const page of this.pages) page.write(this.message);
  }

  /** Says whether it took the request. */
  readonly answer = (request: IncomingMessage, response: ServerResponse): boolean => {
    if (request.method !== 'GET' || !this.admits(request)) return false;
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(this.message);
    this.pages.add(response);
    response.once('close', () => this.pages.delete(response));
    return true;
  };

  private admits({ url = '', headers: { host, origin }, socket }: IncomingMessage): boolean {
    const [given, wanted] = [Buffer.from(url), Buffer.from(`/${SERVED}/${this.secret}`)];
    // A stranger can point a name of their own at 127.0.0.1, but not a number or "localhost".
    const isOwnHost = ['127.0.0.1', 'localhost'].some(
      (name) => host === new URL(`http://${name}:${socket.localPort}`).host,
    );
    return (
      isOwnHost &&
      (origin === undefined || origin === `http://${host}`) &&
      given.length === wanted.length &&
      timingSafeEqual(given, wanted)
    );
  }
}
