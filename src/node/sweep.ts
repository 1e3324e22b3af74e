import { rmSync } from 'node:fs';
import { xSync as execute } from 'tinyexec';

/** What must not outlive the command. Outside Windows, the process must lead a group: start it `detached`. */
export type Leftover = { readonly folder: string } | { readonly pid: number };

/** Removes a folder, or ends a process with all that it started. */
export function sweep(leftover: Leftover): void {
  try {
    if ('folder' in leftover)
      rmSync(leftover.folder, { recursive: true, force: true, maxRetries: 3 });
    else if (process.platform === 'win32')
      execute('taskkill', ['/pid', String(leftover.pid), '/t', '/f'], { nodePath: false });
    else process.kill(-leftover.pid, 'SIGKILL');
  } catch {
    // The process has ended by itself, or the folder is left to the system's own cleaning.
  }
}

/** The latest goes first, so that a process is ended before its folder is removed. */
export function sweepAll(leftovers: Iterable<Leftover>): void {
  for (const leftover of [...leftovers].reverse()) sweep(leftover);
}
