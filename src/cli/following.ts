import { InputError } from '../../machines/kit/input-error.ts';
import type { ProgramInput } from '../labs/program/input.ts';
import { recordRun } from '../labs/program/record.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { portableOf } from '../labs/runs/portable-run.ts';
import { openRunFile } from '../labs/runs/saved-run.ts';
import type { ServedNews } from '../labs/runs/served-news.ts';
import { FileError, inFile, readText } from '../node/files.ts';
import type { Notice } from '../node/read-program.ts';
import { newSandbox } from '../node/sandbox.ts';
import { tell } from '../node/terminal.ts';
import { followPaths } from '../node/watcher.ts';
import { isRunFile } from '../timeline/run-file.ts';
import { UNREADABLE } from '../trace/fault.ts';
import { readRun } from './run-program.ts';
import type { ProgramFlags } from './run-program.ts';
import { savedRunIn } from './saved-or-sources.ts';

/** What is on disk now. */
interface Reading {
  /** The same for two readings that would give the same run. */
  readonly key: string;
  readonly guesses: readonly string[];
  open(this: void): Promise<OpenRun & { opensAt?: number }>;
}

type Read = (notice: Notice) => Promise<Reading>;

export function refuseProgramFlags(flags: ProgramFlags, reason: string): void {
  const { main, arg, send, stdin, seed, maxSteps } = flags;
  const given = Object.entries({ main, arg, send, stdin, seed, 'max-steps': maxSteps });
  const [name] = given.find(([, value]) => value !== undefined) ?? [];
  if (name)
    throw new InputError(
      `--${name} is for a program's files, and ${reason}`,
      'leave it out, or name the files',
    );
}

/** Tells of the run that the paths give, now and after each save. Only a fault in finding the first is thrown. */
export async function follow(
  paths: readonly string[],
  flags: ProgramFlags,
  onNews: (news: ServedNews) => void,
): Promise<void> {
  const read = (await savedReader(paths, flags)) ?? programReader(paths, flags);
  let latest: ServedNews['latest'] | undefined;
  const said = new Set<string>();
  let lastKey: string | undefined;
  const fail = (fault: string): void => {
    tell(fault);
    if (latest)
      onNews({ latest, fault: `${fault}. The run here is of an earlier save`, guesses: [] });
  };
  const refresh = async (notice: Notice): Promise<void> => {
    const { key, guesses, open } = await read(notice);
    if (key === lastKey) return;

    const opened = await open();
    lastKey = key;
    const { name = '', fault } = opened.timeline.program.recorded ?? {};
    const unread = fault?.problem.startsWith(UNREADABLE)
      ? fault.inFile(fault.place?.file ?? name)
      : undefined;
    // Half-typed code must not cost the user their place in the run.
    if (unread && latest) return fail(unread);
    if (unread) tell(unread);
    latest = {
      version: (latest?.version ?? 0) + 1,
      run: portableOf(opened),
      opensAt: opened.opensAt,
    };
    const unsaid = guesses.filter((guess) => !said.has(guess));
    for (const guess of unsaid) {
      said.add(guess);
      tell(guess);
    }
    onNews({ latest, fault: unread, guesses: unsaid });
  };
  await followPaths(refresh, (error) => {
    const fault =
      error instanceof FileError || error instanceof InputError ? error.message : String(error);
    if (fault !== lastKey) fail((lastKey = fault));
  });
}

async function savedReader(
  paths: readonly string[],
  flags: ProgramFlags,
): Promise<Read | undefined> {
  const path = await savedRunIn(paths);
  const first = path === undefined ? '' : await readText(path);
  if (path === undefined || !isRunFile(first)) return undefined;
  refuseProgramFlags(flags, 'this is a saved run');
  return async (notice) => {
    if (path !== '-') notice(path);
    const text = path === '-' ? first : await readText(path);
    return { key: text, guesses: [], open: () => inFile(path, () => openRunFile(text)) };
  };
}

function programReader(paths: readonly string[], flags: ProgramFlags): Read {
  const sandbox = newSandbox();
  /** Standard input can be read only once. */
  let piped: Pick<ProgramInput, 'typed'> | undefined;
  return async (notice) => {
    const guesses: string[] = [];
    if (flags.stdin !== undefined && flags.stdin !== '-') notice(flags.stdin);
    const read = await readRun(
      paths,
      piped ? { ...flags, stdin: undefined } : flags,
      notice,
      (guess) => guesses.push(guess),
    );
    if (flags.stdin === '-') piped ??= { typed: read.input.typed };
    const run = piped ? { ...read, input: { ...read.input, ...piped, isInputEnded: true } } : read;
    return { key: JSON.stringify(run), guesses, open: () => recordRun(run, sandbox) };
  };
}
