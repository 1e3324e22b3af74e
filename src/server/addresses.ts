import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Every address at which a listening server can be reached. */
export function urlsOf({ address, port, family }: AddressInfo): string[] {
  if (!['0.0.0.0', '::'].includes(address))
    return [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`];
  const faces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return faces
    .filter((face) => face.family === 'IPv4')
    .map((face) => `http://${face.address}:${port}/`);
}

/** A presenter's page at `localhost` needs an address that the class can reach. Nobody else is told. */
export function tellAddresses(
  { socket, headers }: IncomingMessage,
  response: ServerResponse,
  listening: AddressInfo,
): void {
  const isLocal =
    /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '') &&
    /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(headers.host ?? '');
  response
    .writeHead(200, { 'Content-Type': 'application/json' })
    .end(JSON.stringify(isLocal ? urlsOf(listening) : []));
}
