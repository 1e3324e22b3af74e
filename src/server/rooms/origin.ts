import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

const isLoopback = (address: string): boolean => /^(127\.|::1$|::ffff:127\.)/.test(address);

/**
 * Whether a WebSocket comes from a page of this server, or of one of the `trusted` origins. A
 * program that is no browser sends no origin, and could send any, so it is let in.
 */
export function isOwnOrigin(
  { headers, socket }: IncomingMessage,
  trusted: readonly string[],
): boolean {
  const { origin, host } = headers;
  if (origin === undefined || trusted.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (page.host !== host?.toLowerCase()) return false;
  // A stranger can point a name of their own at 127.0.0.1, but not a number or "localhost".
  const isOwnName =
    isIP(page.hostname.replace(/^\[|\]$/g, '')) !== 0 || /(^|\.)localhost$/.test(page.hostname);
  return isOwnName || !isLoopback(socket.localAddress ?? '');
}
