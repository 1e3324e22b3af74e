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

export function addCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the page, and rooms for playing and presenting over a network')
    .option('--port <N>', `the port; 0 takes a free one (default: PORT, or ${DEFAULT_PORT})`)
    .option('--host [H]', 'the address to listen on; alone, every network', '127.0.0.1')
    .option(
      '--origin <URL>',
      "another origin whose pages may use rooms, such as a proxy's",
      collect,
    )
    .action(
      async (flags: { port?: string; host: string | true; origin?: string[]; lab?: string[] }) => {
        const host = flags.host === true ? '0.0.0.0' : flags.host;
        const origins = flags.origin?.map(parseOrigin);
        const serving = await servePage(host, portOf(flags.port), { origins, lab: flags.lab });
        const labs = await Promise.all((flags.lab ?? []).map(loadOwnLab));
        const lines = urlsOf(serving.address).flatMap((url) => [
          `Chalkstep is at ${url}`,
          ...labs.map(({ id, title }) => `${title} is at ${url}#/${id}`),
        ]);
        print(lines.join('\n'));
        await untilSignal();
      },
    );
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
