import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { x as execute } from 'tinyexec';

/** Starts a program on the user's own PATH. On Windows it may be a batch file, and opens no window. */
export function startProcess(
  program: string,
  values: readonly string[],
  nodeOptions: SpawnOptions,
): ChildProcess {
  return execute(program, values, { nodeOptions, nodePath: false }).process as ChildProcess;
}
