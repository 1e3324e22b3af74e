import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer } from 'ws';
import type { WebSocket } from 'ws';
import { PULSE_MILLISECONDS, ROOMS_PATH } from '../../rooms/protocol.ts';
import type { RoomKind } from '../../rooms/room-kind.ts';
import { converse } from './conversation.ts';
import { Directory } from './directory.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { RoomLimits } from './limits.ts';
import { isOwnOrigin } from './origin.ts';

export interface RoomOptions {
  readonly kinds: readonly RoomKind[];
  /** Other origins whose pages may use the rooms, such as a reverse proxy's. */
  readonly origins?: readonly string[];
  readonly limits?: Partial<RoomLimits>;
}

/** Takes WebSockets on a server. Returns a way to stop, which tells every member. */
export function hostRooms(
  server: Server,
  { kinds, origins = [], limits }: RoomOptions,
): () => void {
  const directory = new Directory(kinds, { ...ROOM_LIMITS, ...limits });
  const { connections, connectionsPerAddress, sweepMilliseconds } = directory.limits;
  const maxPayload = Math.max(
    1024,
    ...kinds.flatMap(({ messageBytes }) => Object.values(messageBytes)),
  );
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  const silent = new WeakSet<WebSocket>();

  const objection = (request: IncomingMessage): string | undefined => {
    if (request.url !== `/${ROOMS_PATH}`) return '404 Not Found';
    if (!isOwnOrigin(request, origins)) return '403 Forbidden';
    const caller = directory.callerAt(request.socket.remoteAddress ?? '');
    const isFull =
      sockets.clients.size >= connections || caller.connections >= connectionsPerAddress;
    return isFull || !caller.arrivals.take() ? '429 Too Many Requests' : undefined;
  };
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const status = objection(request);
    if (status)
      return void stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () =>
        stream.destroy(),
      );
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('pong', () => silent.delete(socket));
      converse(socket, directory.callerAt(request.socket.remoteAddress ?? ''), directory);
    });
  });

  // A page cannot see pings, so it gets a pulse too.
  const pulse = (): void => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
      socket.send('{"type":"pulse"}');
    }
  };
  const timers = [
    setInterval(pulse, PULSE_MILLISECONDS).unref(),
    setInterval(() => directory.sweep(), sweepMilliseconds).unref(),
  ];
  return () => {
    timers.forEach(clearInterval);
    directory.closeAll('The server has stopped.');
    for (const socket of sockets.clients) if (socket.readyState === socket.OPEN) socket.terminate();
  };
}
