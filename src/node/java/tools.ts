import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { InputError } from '../../../machines/kit/input-error.ts';
import { linesOf, startChild } from '../child.ts';
import { scratchFolder } from '../leftovers.ts';
import { packagePath } from '../package-files.ts';

/** Each set of tools is compiled with these. A starter's own class must not stand in for a student's. */
const SHARED = ['common', 'battleship/battleship'];
/** The compiler ends by itself, so only a machine that has stalled meets this, whatever `--timeout` is. */
export const COMPILER_SECONDS = 100;
/** Joining texts in the usual way costs a JVM tens of milliseconds as it starts. */
const OPTIONS = ['--release', '11', '-encoding', 'UTF-8', '-XDstringConcat=inline'];

export const noJdk = (): InputError =>
  new InputError(
    'running Java needs a JDK of version 11 or later, and the PATH has none',
    'install one, as from https://adoptium.net, and check that javac -version works in a new terminal',
  );

type Tools = 'recorder' | 'marking';

const folders = new Map<Tools, Promise<string>>();

/** The folder of some tools' classes. They are compiled on first use, and kept in the user's cache. */
export function folderOf(tools: Tools): Promise<string> {
  const folder =
    folders.get(tools) ??
    compiled(tools).catch((error: unknown) => {
      folders.delete(tools);
      throw error;
    });
  folders.set(tools, folder);
  return folder;
}

/** Throws where there is no JDK. */
export const checkJdk = (): Promise<void> => compile(['--version']);

async function compile(words: readonly string[]): Promise<void> {
  const javac = ['java', '-XX:TieredStopAtLevel=1', '-m', 'jdk.compiler/com.sun.tools.javac.Main'];
  const command = [...javac, ...OPTIONS, ...words];
  await linesOf(startChild(command, { input: '', seconds: COMPILER_SECONDS })).catch(() => {
    throw noJdk();
  });
}

async function compiled(tools: Tools): Promise<string> {
  const roots = [...SHARED, tools].map((name) => packagePath(`java/${name}`));
  const sources = roots.flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.java'))
      .sort()
      .map((name) => join(root, name)),
  );
  const digest = createHash('sha256');
  for (const path of sources) digest.update(readFileSync(path));
  const { cache } = envPaths('chalkstep', { suffix: '' });
  const kept = join(cache, `${tools}-${digest.digest('hex').slice(0, 16)}`);
  if (existsSync(kept)) return kept;

  const { path } = scratchFolder();
  await compile(['-d', path, ...sources]);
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
