import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { quoted } from '../../machines/kit/words.ts';
import { packagePath } from '../node/package-files.ts';
import { collect } from '../node/repeated-option.ts';
import { untilSignal } from '../node/signals.ts';
import { print } from '../node/terminal.ts';
import { urlsOf } from '../server/addresses.ts';
import { loadRoomKinds } from '../server/room-kinds.ts';
import { serve } from '../server/serve.ts';
import type { Additions, Serving } from '../server/serve.ts';
import { loadOwnLab } from './own-labs.ts';

export const DEFAULT_PORT = '4173';
export const LOOPBACK = '127.0.0.1';

export interface ServeFlags {
  readonly port?: string;
  readonly host: string | true;
  readonly origin?: readonly string[];
  readonly lab?: readonly string[];
}

export function takeServeFlags(command: Command): Command {
  return command
    .option('--port <N>', `the port; 0 takes a free one (default: PORT, or ${DEFAULT_PORT})`)
    .option('--host [H]', 'the address to listen on; alone, every network', LOOPBACK)
    .option(
      '--origin <URL>',
      "another origin whose pages may use rooms, such as a proxy's",
      collect,
    );
}

export function addCommands(program: Command): void {
  takeServeFlags(program.command('serve'))
    .description('serve the page, and rooms for playing and presenting over a network')
    .action((flags: ServeFlags) => serveUntilSignal(flags));
}

/** `query` goes into each address that is printed. */
export async function serveUntilSignal(
  flags: ServeFlags,
  answer?: Additions['answer'],
  query = '',
): Promise<void> {
  const host = flags.host === true ? '0.0.0.0' : flags.host;
  const origins = flags.origin?.map(parseOrigin);
  const serving = await servePage(host, portOf(flags.port), { origins, lab: flags.lab, answer });
  const labs = await Promise.all((flags.lab ?? []).map(loadOwnLab));
  const lines = urlsOf(serving.address).flatMap((url) => [
    `Chalkstep is at ${url}${query}`,
    ...labs.map(({ id, title }) => `${title} is at ${url}${query}#/${id}`),
  ]);
  print(lines.join('\n'));
  await untilSignal();
}

export function portOf(given: string | undefined): number {
  return parseWholeNumber(given ?? (process.env.PORT || DEFAULT_PORT), 'the port', 0, 65_535);
}

/** Serves the page and its rooms until the process ends. */
export async function servePage(
  host: string,
  port: number,
  {
    origins,
    lab,
    answer,
  }: { origins?: string[]; lab?: readonly string[] } & Pick<Additions, 'answer'>,
): Promise<Serving> {
  const kinds = await loadRoomKinds();
  const folder = packagePath('dist/page');
  const madeFiles =
    lab && (await (await import('../server/own-labs/own-files.ts')).ownFiles(folder, lab));
  const serving = await serve(folder, host, port, { kinds, origins }, { madeFiles, answer });
  // The goodbyes are written at once, so they leave even as the process ends.
  process.once('exit', () => void serving.stop());
  return serving;
}

function parseOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InputError(`--origin cannot be ${quoted(text)}`, 'write it as https://example.edu');
}
