import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { xSync as execute } from 'tinyexec';
import { InputError } from '../../machines/kit/input-error.ts';
import { isInside } from './named-files.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** What the system's programs need of /etc. The rest of it may be private. */
const SETTINGS = ['/etc/alternatives', '/etc/ld.so.cache', '/etc/crypto-policies', '/etc/java'];
/** Hiding one of these would leave nothing to run. */
const ESSENTIAL = /^\/(usr(\/local)?\/?)?(s?bin|lib\d*)?$/;
/** With its own process ids, all that a program starts ends when it does. */
const WALLS = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const FRESH = ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'];

interface Mount {
  readonly path: string;
  readonly words: readonly string[];
}

/** What every confined program sees of this machine. It is plain data, and can go to another process. */
export interface Isolation {
  readonly mounts: readonly Mount[];
  /** The PATH, with the folders where the programs really are, since a link to one may be out of sight. */
  readonly path: string;
}

/** What one program gets beyond that. */
export interface Reach {
  readonly cwd?: string;
  readonly reads?: readonly string[];
  readonly writes?: readonly string[];
}

/**
 * Prepares to run `programs` under bubblewrap, and throws where it cannot be done. The `secrets` stay
 * out of sight even where they lie inside a system folder, as /usr/src/app does.
 */
export function openIsolation(programs: readonly string[], secrets: readonly string[]): Isolation {
  const hidden = [homedir(), '.', ...secrets].flatMap(realPathOf);
  const found = programs.flatMap(onPath).flatMap(realPathOf);
  const installed = found.flatMap((program) => installationOf(program, hidden));
  const shown = [...new Set([...SYSTEM, ...SETTINGS, ...installed])];
  const exposed = hidden.filter(
    (path) => !ESSENTIAL.test(path) && shown.some((folder) => isInside(folder, path)),
  );
  const isolation = {
    mounts: [...shown.map(readOnly), ...[...new Set(exposed)].map(covered)],
    path: [...found.map(dirname).filter((one) => !ESSENTIAL.test(one)), process.env.PATH].join(
      delimiter,
    ),
  };
  check(isolation);
  return isolation;
}

/**
 * How bubblewrap is started, so that what follows its words has no network, and no files but the
 * system's and those in its reach.
 */
export function bubblewrapFor(
  isolation: Isolation,
  { cwd = '/tmp', reads = [], writes = [] }: Reach,
): { program: string; words: string[]; variables: Record<string, string> } {
  const writable = writes.map((path) => ({ path, words: ['--bind', path, path] }));
  // An inner path is mounted after the outer one, and so overrules it.
  const mounts = [...isolation.mounts, ...reads.map(readOnly), ...writable]
    .toSorted((one, other) => one.path.length - other.path.length)
    .flatMap(({ words }) => words);
  return {
    program: 'bwrap',
    words: [...WALLS, ...FRESH, ...mounts, '--chdir', cwd, '--'],
    // A program can read bubblewrap's own environment, so that has no more than these either.
    variables: { PATH: isolation.path, HOME: '/tmp', LANG: 'C.UTF-8' },
  };
}

/** The command that runs `command` in the isolation, if there is one. */
export function confined(
  isolation: Isolation | undefined,
  command: readonly string[],
  reach: Reach = {},
): readonly string[] {
  if (!isolation) return command;
  const { program, words, variables } = bubblewrapFor(isolation, reach);
  const settings = Object.entries(variables).map((pair) => pair.join('='));
  return ['/usr/bin/env', '-i', ...settings, program, ...words, ...command];
}

function check(isolation: Isolation): void {
  const instead = "or give --no-isolate, and each student's program runs with your rights";
  if (onPath('bwrap').length === 0)
    throw new InputError(
      "isolating the students' programs needs bubblewrap, which is not on the PATH",
      `install it (on Linux, as in: apt install bubblewrap), ${instead}`,
    );
  const [program = '', ...words] = confined(isolation, ['/bin/sh', '-c', ':']);
  const { exitCode, stderr } = execute(program, words, { nodePath: false });
  if (exitCode !== 0)
    throw new InputError(
      `bubblewrap cannot isolate a program here (${stderr.trim()})`,
      `allow it user namespaces, ${instead}`,
    );
}

const readOnly = (path: string): Mount => ({ path, words: ['--ro-bind-try', path, path] });

const covered = (path: string): Mount => ({
  path,
  words: statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path],
});

const realPathOf = (path: string): string[] => (existsSync(path) ? [realpathSync(path)] : []);

function onPath(program: string): string[] {
  const places = program.includes('/')
    ? [program]
    : (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  return places
    .map((place) => resolve(place))
    .filter((place) => statSync(place, { throwIfNoEntry: false })?.isFile())
    .slice(0, 1);
}

/** A program with the folder that it was installed into, such as a JDK, unless that is a home or a project. */
function installationOf(real: string, hidden: readonly string[]): string[] {
  const home = dirname(dirname(real));
  // Debian keeps a JDK's settings apart, and links to them.
  const settings = realPathOf(join(home, 'conf/logging.properties')).map(dirname);
  if (SYSTEM.some((folder) => isInside(folder, real))) return settings;
  const isOwnFolder =
    basename(dirname(real)) === 'bin' &&
    !basename(home).startsWith('.') &&
    !hidden.some((path) => isInside(home, path));
  return [isOwnFolder ? home : real, ...settings];
}
