#!/usr/bin/env node
import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { FileError } from '../node/files.ts';
import { results, tell } from '../node/terminal.ts';
import { programFor } from './program.ts';

const BAD_INPUT = 2;
const GRACE_MILLISECONDS = 250;

// Libraries that were built for a browser look for its storage, and the newest Node warns at a look.
Reflect.deleteProperty(globalThis, 'localStorage');

// A reader such as `head` may close a pipe early. The command goes on, to the same files and status.
process.stderr.on('error', () => undefined);
process.stdout.on('error', () => undefined).once('error', noteLostOutput);

function noteLostOutput({ code, message }: NodeJS.ErrnoException): void {
  if (code === 'EPIPE' || code === 'ECONNRESET') return;
  tell(`chalkstep: the output could not be written (${message}); send it somewhere else`);
  process.once('exit', () => (process.exitCode = BAD_INPUT));
}

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof FileError) tell(error.message);
  else if (error instanceof InputError) tell(`chalkstep: ${error.message}`);
  else if (process.env.CHALKSTEP_DEBUG) tell(inspect(error));
  else
    tell(
      `chalkstep: a fault in Chalkstep itself (${String(error)}); set CHALKSTEP_DEBUG=1 for the details, and report it`,
    );
  return BAD_INPUT;
}

/** A user's module may have left a timer or a socket open, which must not keep the command from ending. */
async function endSoon(): Promise<void> {
  for (const stream of [results, process.stderr])
    await new Promise((flushed) => stream.write('', flushed));
  setTimeout(() => process.exit(), GRACE_MILLISECONDS).unref();
}

void programFor(process.argv.slice(2))
  .then((program) => program.parseAsync())
  .catch((error: unknown) => (process.exitCode = statusOf(error)))
  .then(endSoon);
