import { createServer } from 'node:http';
import type { Server } from 'node:http';
import sirv from 'sirv';
import { InputError } from '../../machines/kit/input-error.ts';

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    // Layout libraries set style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
};

/** Serves the built page. sirv lists the folder once, so no request can name a file outside it. */
export async function serve(folder: string, host: string, port: number): Promise<Server> {
  const files = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    files(request, response);
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(listenError(error, host, port)));
    server.listen(port, host, resolve);
  });
  return server;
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
