import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { InputError } from '../../../machines/kit/input-error.ts';
import { linesOf, startChild } from '../child.ts';
import { scratchFolder } from '../leftovers.ts';
import { packagePath } from '../package-files.ts';

const FOLDERS = ['common', 'recorder', 'battleship/battleship'];
/** The compiler ends by itself, so only a machine that has stalled meets this. */
export const COMPILER_SECONDS = 100;
/** Joining texts in the usual way costs a JVM tens of milliseconds as it starts. */
const OPTIONS = ['--release', '11', '-encoding', 'UTF-8', '-XDstringConcat=inline'];

export const noJdk = (): InputError =>
  new InputError(
    'running Java needs a JDK of version 11 or later, and the PATH has none',
    'install one, as from https://adoptium.net, and check that javac -version works in a new terminal',
  );

let folder: Promise<string> | undefined;

/** The folder of the recorder's classes. They are compiled on first use, and kept in the user's cache. */
export function recorderFolder(): Promise<string> {
  folder ??= compiled().catch((error: unknown) => {
    folder = undefined;
    throw error;
  });
  return folder;
}

async function compiled(): Promise<string> {
  const sources = FOLDERS.map((name) => packagePath(`java/${name}`)).flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.java'))
      .sort()
      .map((name) => join(root, name)),
  );
  const digest = createHash('sha256');
  for (const path of sources) digest.update(readFileSync(path));
  const { cache } = envPaths('chalkstep', { suffix: '' });
  const kept = join(cache, `recorder-${digest.digest('hex').slice(0, 16)}`);
  if (existsSync(kept)) return kept;

  const { path } = scratchFolder();
  const javac = ['java', '-XX:TieredStopAtLevel=1', '-m', 'jdk.compiler/com.sun.tools.javac.Main'];
  const command = [...javac, ...OPTIONS, '-d', path, ...sources];
  await linesOf(startChild(command, { input: '', seconds: COMPILER_SECONDS })).catch(() => {
    throw noJdk();
  });
  return keep(path, cache, kept) ? kept : path;
}

/** The folder appears whole or not at all. Another command may get there first, or the cache be closed to us. */
function keep(path: string, cache: string, kept: string): boolean {
  let copy: string | undefined;
  try {
    mkdirSync(cache, { recursive: true });
    copy = mkdtempSync(`${kept}-`);
    cpSync(path, copy, { recursive: true });
    renameSync(copy, kept);
    return true;
  } catch {
    if (copy) rmSync(copy, { recursive: true, force: true });
    return false;
  }
}
