import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, normalize } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../../machines/kit/input-error.ts';
import { tellAddresses } from './addresses.ts';
import { hostRooms } from './rooms/host-rooms.ts';
import type { RoomOptions } from './rooms/host-rooms.ts';

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    // Layout libraries set style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
};

/** Files that are made when they are asked for, by their paths. They win over the built page's. */
export type MadeFiles = (path: string) => { type: string; text: Promise<string> } | undefined;

export interface Additions {
  readonly madeFiles?: MadeFiles;
  /** Is offered each request first, and says whether it took it. */
  readonly answer?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

export interface Serving {
  readonly address: AddressInfo;
  /** Tells everybody in a room, and stops. */
  stop(): Promise<void>;
}

/** Serves the built page and rooms. sirv lists the folder once, so no request can name a file outside it. */
export async function serve(
  folder: string,
  host: string,
  port: number,
  rooms: RoomOptions,
  { madeFiles, answer }: Additions = {},
): Promise<Serving> {
  const files = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (answer?.(request, response)) return;
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (request.url === '/addresses.json')
      return void tellAddresses(request, response, server.address() as AddressInfo);
    const made = madeFiles?.(request.url?.split('?')[0] ?? '');
    if (made) {
      return void made.text.then(
        (text) =>
          response.writeHead(200, { 'Content-Type': `${made.type}; charset=utf-8` }).end(text),
        () => response.writeHead(404).end(),
      );
    }
    // A new build removes files that sirv has listed, and reading one would end the process.
    if (isGone(folder, request.url ?? '/')) return void response.writeHead(404).end();
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(listenError(error, host, port)));
    server.listen(port, host, resolve);
  });
  const stopRooms = hostRooms(server, rooms);
  return {
    address: server.address() as AddressInfo,
    stop() {
      stopRooms();
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}

function isGone(folder: string, url: string): boolean {
  try {
    const path = decodeURIComponent(new URL(url, 'http://localhost').pathname);
    return !existsSync(join(folder, normalize(path), path.endsWith('/') ? 'index.html' : ''));
  } catch {
    return true;
  }
}

function listenError({ code }: NodeJS.ErrnoException, host: string, port: number): InputError {
  if (code === 'EADDRINUSE' || code === 'EACCES') {
    const reason = code === 'EACCES' ? 'needs more rights' : 'is in use';
    return new InputError(`port ${port} ${reason}`, 'choose another with --port or PORT');
  }
  return new InputError(
    `cannot listen on ${host}`,
    "give --host one of this machine's addresses, or 0.0.0.0",
  );
}
