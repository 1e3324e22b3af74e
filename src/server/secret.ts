import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Tells the pages that were opened at the printed address from all others. */
export class Secret {
  readonly text = randomBytes(16).toString('hex');

  /** Whether a request is for `/ROUTE/SECRET`, and from a page of ours on this machine. */
  admits(route: string, { method, url = '', headers, socket }: IncomingMessage): boolean {
    const { host, origin } = headers;
    const [given, wanted] = [Buffer.from(url), Buffer.from(`/${route}/${this.text}`)];
    // A stranger can point a name of their own at 127.0.0.1, but not a number or "localhost".
    const isOwnHost = ['127.0.0.1', 'localhost'].some(
      (name) => host === new URL(`http://${name}:${socket.localPort}`).host,
    );
    // A browser names the origin of every request but a GET from the page's own.
    const isOwnOrigin = origin === undefined ? method === 'GET' : origin === `http://${host}`;
    return (
      isOwnHost && isOwnOrigin && given.length === wanted.length && timingSafeEqual(given, wanted)
    );
  }
}
