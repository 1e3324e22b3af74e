import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startChild } from '../../src/node/child.ts';
import { javaEngine } from '../../src/node/java/engine.ts';
import { Sandbox } from '../../src/sandbox/job.ts';
import { oldestAndNewest } from '../../src/setup/jdks.js';
import { chunkReader } from '../../src/trace/packing.ts';
import { folderWith } from './command.ts';

export { oldestAndNewest };

type Jdk = ReturnType<typeof oldestAndNewest>[number];

/** `onStart` hears of each JVM. */
export function sandboxOf({ bin }: Jdk, onStart?: (words: readonly string[]) => void) {
  const java = javaEngine(([program, ...words], settings) => {
    onStart?.(words);
    return startChild([join(bin, program), ...words], settings);
  });
  return new Sandbox({ java, javascript: java, python: java });
}

/** Of several files, the first is the main one. */
export function recordJava(
  sandbox: Sandbox,
  texts: Record<string, string>,
  { seed = 1, maxSteps = 2_000_000, isSlow = false, ...rest } = {},
) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  const input = { files, main: files[0].name, args: [], typed: [], isInputEnded: false, ...rest };
  const data = { input, seed, maxSteps, isSlow };
  return sandbox.do({ lab: 'program', task: 'trace', code: files[0], data });
}

export function notesIn(trace): string[] {
  const events = trace.chunks.flatMap((_, number) => chunkReader(trace)(number));
  return events.filter(([kind]) => kind === 'note').map(([, , text]) => text);
}

/** Compiles some classes with plain javac, and gives a way to run each with plain java. */
export function plainJava({ bin }: Jdk, texts: Record<string, string>) {
  const cwd = folderWith(texts).path;
  const flags = ['-J-XX:TieredStopAtLevel=1', '-g', '-encoding', 'UTF-8', '-nowarn'];
  execFileSync(join(bin, 'javac'), [...flags, ...Object.keys(texts)], { cwd, stdio: 'pipe' });
  const encodings = ['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`);
  return {
    run(main: string, args: string[] = [], input = '') {
      const words = [...encodings, main, ...args];
      const ran = spawnSync(join(bin, 'java'), words, { cwd, input, encoding: 'utf8' });
      return { output: ran.stdout, error: ran.stderr, exitCode: ran.status };
    },
    remove: () => rmSync(cwd, { recursive: true }),
  };
}
