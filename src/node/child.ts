import { spawn } from 'node:child_process';
import { InputError } from '../../machines/kit/input-error.ts';
import { counted, shortened } from '../../machines/kit/words.ts';
import type { Child } from '../sandbox/child.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { sweepAtEnd } from './leftovers.ts';

export const NOT_SANDBOXED =
  'The command is not sandboxed: it runs with your rights, and can read and change your files.';
/** A first line may wait for a compiler. */
const STARTING_FACTOR = 3;
/** What it may print between two lines that it is sent. */
const MOST_OUTPUT = 20 * 1024 * 1024;

export interface ChildSettings {
  readonly cwd?: string;
  readonly input?: string;
  /** How long it has to answer, counted from its start or from the latest line that it was sent. */
  readonly seconds: number;
}

/** Reads `--timeout`. */
export function secondsOf(timeout = '10'): number {
  return parseWholeNumber(timeout, '--timeout', 1, 3600);
}

/** Runs a shell command. Stopping it also stops all that it started. */
export function startChild(command: string, { cwd, input, seconds }: ChildSettings): Child {
  const isWindows = process.platform === 'win32';
  const child = spawn(command, { shell: true, cwd, detached: !isWindows });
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
    if ((size += text.length) > MOST_OUTPUT)
      return end(new InputError('the program printed more than 20 MB', 'look for an endless loop'));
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
    end(new InputError(`the program did not start (${error.message})`, 'check the command')),
  );
  child.on('close', (status, signal) => {
    if (partial) lines.push(partial);
    end(
      status === 0
        ? 'well'
        : new InputError(
            `the program ended with ${signal ?? `status ${status}`}${gistOf(complaint)}`,
            'run it by itself to see all that it says',
          ),
    );
  });
  if (input !== undefined) child.stdin.end(input);

  return {
    send(line) {
      if (ending) return;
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
    stop,
  };
}

/** The line of standard error that names the fault, with the next, which often gives the place. */
function gistOf(complaint: string): string {
  const lines = complaint
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const at = lines.findIndex((line) => /error|exception/i.test(line));
  const gist = (at < 0 ? lines.slice(-1) : lines.slice(at, at + 2)).join(' ');
  return gist && `: ${shortened(gist, 240)}`;
}
