import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { InputError } from '../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { counted, shortened } from '../../machines/kit/words.ts';
import type { Child } from '../sandbox/child.ts';
import { confined } from './isolation.ts';
import type { Isolation, Reach } from './isolation.ts';
import { sweepAtEnd } from './leftovers.ts';
import { startProcess } from './start-process.ts';

export const NOT_SANDBOXED =
  'The command is not sandboxed: it runs with your rights, and can read and change your files.';
/** A first line may wait for a compiler. */
const STARTING_FACTOR = 3;
/** How long an ended program's output is waited for, where a process that escaped us still holds it open. */
const DRAIN_MILLISECONDS = 250;

/** The command itself is not on this machine, which is no fault of the program that it was to run. */
export class CommandNotFound extends InputError {}

/** The program ended itself, and not with 0. It `isQuiet` if it had no complaint. */
export class EndedWithStatus extends InputError {
  status = 1;
  isQuiet = false;
}

export interface ChildSettings extends Reach {
  /** Without it, the program has the user's own rights. */
  readonly isolation?: Isolation;
  readonly input?: string;
  /** How long it has to answer, counted from its start or from the latest line that it was sent. */
  readonly seconds: number;
  /** What it may print between two lines that it is sent. */
  readonly megabytes?: number;
}

/** Reads `--timeout`. */
export function secondsOf(timeout = '10'): number {
  return parseWholeNumber(timeout, '--timeout', 1, 3600);
}

/** Runs a line for the shell, or a program with its arguments. All that it starts ends when it does. */
export function startChild(command: string | readonly string[], settings: ChildSettings): Child {
  const { cwd, input, seconds, megabytes = 20, isolation } = settings;
  const shell = typeof command === 'string' && !isolation;
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  const [program = '', ...values] = shell ? [command] : confined(isolation, words, settings);
  const options = { shell, cwd, detached: process.platform !== 'win32' };
  const child = startProcess(program, values, options) as ChildProcessWithoutNullStreams;
  const sweep = child.pid === undefined ? undefined : sweepAtEnd({ pid: child.pid });
  let [lines, read, partial, complaint, size] = [[] as string[], 0, '', '', 0];
  let ending: InputError | 'well' | undefined;
  let wake: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;

  const stop = (): void => {
    clearTimeout(timer);
    sweep?.();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  };
  const end = (how: NonNullable<typeof ending>): void => {
    ending ??= how;
    stop();
    wake?.();
  };
  const allow = (limit: number): void => {
    clearTimeout(timer);
    size = 0;
    timer = setTimeout(
      () =>
        end(
          new InputError(
            `the program gave no answer in ${counted(limit, 'second')}`,
            'look for an endless loop, flush each line, or raise --timeout',
          ),
        ),
      limit * 1000,
    );
  };
  let hasSpoken = false;
  allow(seconds * STARTING_FACTOR);

  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    hasSpoken = true;
    if ((size += text.length) > megabytes * 1024 * 1024)
      return end(
        new InputError(`the program printed more than ${megabytes} MB`, 'look for an endless loop'),
      );
    const pieces = text.split('\n');
    pieces[0] = partial + pieces[0];
    partial = pieces.pop() ?? '';
    if (read === lines.length) [lines, read] = [[], 0];
    for (const piece of pieces) lines.push(piece);
    wake?.();
  });
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-100_000)));
  child.stdin.on('error', () => undefined);
  child.on('error', (error) =>
    end(new CommandNotFound(`the program did not start (${error.message})`, 'check the command')),
  );
  const conclude = (): void => {
    if (ending) return;
    if (partial) lines.push(partial);
    end(endingOf(child.signalCode ?? child.exitCode, complaint));
  };
  child.on('close', conclude).on('exit', () => {
    sweep?.();
    clearTimeout(timer);
    // Output that is waiting is read between a timer and an immediate, however busy we were.
    if (!ending) timer = setTimeout(() => setImmediate(conclude), DRAIN_MILLISECONDS);
  });
  if (input !== undefined) child.stdin.end(input);

  return {
    send(line) {
      if (ending || (child.signalCode ?? child.exitCode) !== null) return;
      if (hasSpoken) allow(seconds);
      child.stdin.write(`${line}\n`);
    },
    async line() {
      while (read === lines.length && !ending)
        await new Promise<void>((resolve) => (wake = resolve));
      if (read < lines.length) return lines[read++]?.replace(/\r$/, '');
      if (ending instanceof InputError) throw ending;
      return undefined;
    },
    rest() {
      clearTimeout(timer);
      // Each later line has its timer, which keeps the command alive meanwhile.
      for (const part of [child, child.stdout, child.stderr]) (part as Socket).unref();
    },
    stop,
  };
}

/** All that a program prints, once it has ended well. */
export async function linesOf(child: Child): Promise<string[]> {
  const lines: string[] = [];
  for (let line = await child.line(); line !== undefined; line = await child.line())
    lines.push(line);
  return lines;
}

function endingOf(how: number | string | null, complaint: string): InputError | 'well' {
  if (how === 0) return 'well';
  const problem = `the program ended with ${typeof how === 'number' ? 'status ' : ''}${how}${gistOf(complaint)}`;
  // These are the words of our own shell, and not of a script that it ran.
  const isMissing = /^\/bin\/sh: .*not found$|^bwrap: |^'.*' is not recognized as an internal/.test(
    complaint.trim(),
  );
  if (isMissing) return new CommandNotFound(problem, 'check the command, and that it is installed');
  const mend = 'run it by itself to see all that it says';
  if (typeof how !== 'number') return new InputError(problem, mend);
  return Object.assign(new EndedWithStatus(problem, mend), { status: how, isQuiet: !complaint });
}

/** The line of standard error that names the fault, with the next, which often gives the place. */
function gistOf(complaint: string): string {
  const lines = complaint
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  // Java's report of a crash may come after the program's own printing.
  const crash = lines.findIndex((line) => line.startsWith('Exception in thread'));
  const at = crash < 0 ? lines.findIndex((line) => /error|exception/i.test(line)) : crash;
  const gist = (at < 0 ? lines.slice(-1) : lines.slice(at, at + 2)).join(' ');
  return gist && `: ${shortened(gist, 240)}`;
}
