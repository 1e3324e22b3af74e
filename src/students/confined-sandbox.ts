import { startConfined } from '../node/confined-process.ts';
import type { Isolation } from '../node/isolation.ts';
import { javascript, newSandbox } from '../node/sandbox.ts';
import { Sandbox } from '../sandbox/job.ts';
import type { Engine } from '../sandbox/job.ts';
import { languageOf } from '../sources/languages.ts';
import type { Files } from '../sources/unpack.ts';

export const leavesQuickJs = (files: Files): boolean =>
  [...files.keys()].some((name) => (languageOf(name)?.id ?? 'javascript') !== 'javascript');

/** A sandbox whose Java and Python, and their compilers, run inside the isolation. QuickJS needs none. */
export function confinedSandbox(isolation: Isolation | undefined): Sandbox {
  if (!isolation) return newSandbox();
  const confined: Engine = (hear) => startConfined('sandbox-process', { isolation }, hear);
  return new Sandbox({ javascript, java: confined, python: confined });
}
