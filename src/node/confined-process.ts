import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Reply } from '../sandbox/job.ts';
import { bubblewrapFor } from './isolation.ts';
import type { Isolation } from './isolation.ts';
import { sweepAtEnd } from './leftovers.ts';
import { builtFiles, packagePath } from './package-files.ts';

export interface ConfinedProcess {
  post(message: object): void;
  /** Ends it, with all that it started. */
  stop(): void;
}

const XSTATE = dirname(createRequire(import.meta.url).resolve('xstate/package.json'));

/** Starts one of the built entries, for a student's module to run in. It replies to each message once. */
export function startConfined(
  entry: string,
  { isolation, reads = [] }: { isolation: Isolation | undefined; reads?: readonly string[] },
  hear: (reply: Reply) => void,
): ConfinedProcess {
  const walls =
    isolation && bubblewrapFor(isolation, { reads: [...builtFiles(), XSTATE, ...reads] });
  const child = fork(packagePath(`dist/cli/${entry}.js`), {
    execPath: walls?.program,
    execArgv: walls ? [...walls.words, process.execPath] : [],
    env: walls?.variables,
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
  const sweep = child.pid === undefined ? undefined : sweepAtEnd({ pid: child.pid });
  let isStopped = false;
  const tell = (reply: Reply): void => {
    if (!isStopped) hear(reply);
  };
  const fail = (why: unknown): void =>
    tell({
      fault: { problem: `its process broke down (${String(why)})`, mend: 'run it by itself' },
    });
  child.on('message', tell).on('error', fail);
  child.on('exit', (code, signal) => fail(signal ?? `status ${code}`));
  return {
    post: (message) => void child.send(message),
    stop() {
      isStopped = true;
      sweep?.();
    },
  };
}

/** The other end of `startConfined`. */
export function serveConfined<Message>(replyTo: (message: Message) => Promise<Reply>): void {
  const send = process.send?.bind(process);
  process.on('message', (message) => void replyTo(message as Message).then(send));
  process.once('disconnect', () => process.exit());
}
