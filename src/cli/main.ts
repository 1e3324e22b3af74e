#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { FileError } from '../node/files.ts';
import { tell } from '../node/terminal.ts';
import { programFor } from './program.ts';

const BAD_INPUT = 2;
const INTERRUPTED = 130;

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());
// Exiting, rather than dying of the signal, lets a half-written file be removed.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(INTERRUPTED));

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof FileError) tell(error.message);
  else if (error instanceof InputError) tell(`chalkstep: ${error.message}`);
  else if (process.env.CHALKSTEP_DEBUG) throw error;
  else
    tell(
      `chalkstep: a fault in Chalkstep itself (${String(error)}); set CHALKSTEP_DEBUG=1 for the details, and report it`,
    );
  return BAD_INPUT;
}

programFor(process.argv.slice(2))
  .then((program) => program.parseAsync())
  .catch((error: unknown) => (process.exitCode = statusOf(error)));
