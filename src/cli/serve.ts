import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Command } from 'commander';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { packagePath } from '../node/package-files.ts';
import { print } from '../node/terminal.ts';
import { serve } from '../server/serve.ts';

const DEFAULT_PORT = '4173';

export function addCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the page')
    .option('--port <N>', `the port; 0 takes a free one (default: PORT, or ${DEFAULT_PORT})`)
    .option('--host [H]', 'the address to listen on; alone, every network', '127.0.0.1')
    .action(async (flags: { port?: string; host: string | true }) => {
      const port = parseWholeNumber(
        flags.port ?? (process.env.PORT || DEFAULT_PORT),
        'the port',
        0,
        65_535,
      );
      const host = flags.host === true ? '0.0.0.0' : flags.host;
      const server = await serve(packagePath('dist/page'), host, port);
      for (const url of urlsOf(server.address() as AddressInfo)) print(`Chalkstep is at ${url}`);
    });
}

function urlsOf({ address, port, family }: AddressInfo): string[] {
  if (!['0.0.0.0', '::'].includes(address))
    return [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`];
  const faces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return faces
    .filter((face) => face.family === 'IPv4')
    .map((face) => `http://${face.address}:${port}/`);
}
