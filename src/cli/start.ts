import type { Command } from 'commander';
import { JAVA } from '../labs/runs/served-news.ts';
import { tell } from '../node/terminal.ts';
import { JavaRunner } from '../server/java-runner.ts';
import { Secret } from '../server/secret.ts';
import { LOOPBACK, serveUntilSignal, takeServeFlags } from './serve.ts';
import type { ServeFlags } from './serve.ts';

/** What `npm start` runs. It is `serve`, and runs Java too while nobody else can reach it. */
export function addCommands(program: Command): void {
  takeServeFlags(program.command('start', { hidden: true })).action((flags: ServeFlags) => {
    if (flags.host !== LOOPBACK || flags.origin) {
      tell('With --host or --origin, the page does not run Java. For that, use chalkstep open.');
      return serveUntilSignal(flags);
    }
    const secret = new Secret();
    return serveUntilSignal(flags, new JavaRunner(secret).answer, `?${JAVA}=${secret.text}`);
  });
}
