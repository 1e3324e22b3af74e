import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';

/**
 * A reverse proxy on loopback that serves another server under a path. As nginx does by default, it
 * takes the path off and puts the server's own address in `Host`.
 */
export async function startProxy(path: string) {
  let target: URL;
  const refused: string[] = [];
  const sockets = new Set<Socket>();
  const passed = ({ url = '', method, headers }: IncomingMessage) => {
    if (!url.startsWith(path)) return void refused.push(url);
    return { method, path: url.slice(path.length - 1), headers: { ...headers, host: target.host } };
  };
  const server = createServer((asked, response) => {
    const options = passed(asked);
    if (!options) return void response.writeHead(404).end();
    const onward = request(target, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    asked.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connection', (socket) => sockets.add(socket));
  server.on('upgrade', (asked, socket) => {
    const options = passed(asked);
    if (!options) return void socket.destroy();
    const onward = connect(Number(target.port), target.hostname);
    const lines = Object.entries(options.headers).map(([name, value]) => `${name}: ${value}`);
    onward.write([`GET ${options.path} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    socket.on('error', () => onward.destroy()).pipe(onward);
    onward.on('error', () => socket.destroy()).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: origin + path,
    /** What was asked for outside the path. */
    refused,
    passTo: (url: string) => void (target = new URL(url)),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
