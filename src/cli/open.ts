import type { Command } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { JAVA, SERVED } from '../labs/runs/served-news.ts';
import { untilSignal } from '../node/signals.ts';
import { print, tell } from '../node/terminal.ts';
import { urlsOf } from '../server/addresses.ts';
import { JavaRunner } from '../server/java-runner.ts';
import { Secret } from '../server/secret.ts';
import { ServedRun } from '../server/served-run.ts';
import { takeProgramFlags } from './run-program.ts';
import type { ProgramFlags } from './run-program.ts';
import { DEFAULT_PORT, LOOPBACK, portOf, servePage } from './serve.ts';

interface Flags extends ProgramFlags {
  readonly port?: string;
  readonly open: boolean;
  readonly lab?: readonly string[];
}

export function addCommands(program: Command): void {
  takeProgramFlags(program.command('open'))
    .description('step through your own program in the page, which follows each save')
    .argument('[PATH...]', 'its files, its folder or a zip; or a saved run (default: the gallery)')
    .option(
      '--port <N>',
      `the port (default: PORT or ${DEFAULT_PORT}, or a free one if that is busy)`,
    )
    .option('--no-open', 'only print the address')
    .action(openPaths);
}

async function openPaths(paths: readonly string[], flags: Flags): Promise<void> {
  const port = portOf(flags.port);
  const { refuseProgramFlags, follow } = await import('./following.ts');
  const secret = new Secret();
  const java = new JavaRunner(secret);
  const served = paths.length > 0 ? new ServedRun(secret) : undefined;
  if (served) await follow(paths, flags, (news) => served.tell(news));
  else refuseProgramFlags(flags, 'no PATH is given');
  const serveAt = (at: number): ReturnType<typeof servePage> =>
    servePage(LOOPBACK, at, {
      lab: flags.lab,
      answer: (...exchange) => java.answer(...exchange) || !!served?.answer(...exchange),
    });
  const { address } = await serveAt(port).catch((error: unknown) => {
    if (flags.port === undefined && error instanceof InputError) return serveAt(0);
    throw error;
  });
  const [name, route] = served ? [SERVED, SERVED] : [JAVA, 'program'];
  const url = `${urlsOf(address)[0]}?${name}=${secret.text}#/${route}`;
  print(`Chalkstep is at ${url}`);
  tell(`${served ? 'The page follows each save. ' : ''}Ctrl+C stops.`);
  if (flags.open) await openBrowser(url);
  await untilSignal();
}

async function openBrowser(url: string): Promise<void> {
  const giveUp = (): void => tell('No browser could be started, so open that address yourself.');
  const { default: open } = await import('open');
  await open(url).then((opener) => {
    opener.once('error', giveUp).once('exit', (status) => status && giveUp());
  }, giveUp);
}
