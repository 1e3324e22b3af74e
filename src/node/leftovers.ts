import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { packagePath } from './package-files.ts';
import { startProcess } from './start-process.ts';
import { sweep, sweepAll } from './sweep.ts';
import type { Leftover } from './sweep.ts';

const held = new Set<Leftover>();
let sweeper: Writable | undefined;

/**
 * Sees that a folder or a process is gone when the command ends, however it ends. Returns a way to
 * sweep it sooner. A signal gives the command no time to do so, and so a second process stands by.
 */
export function sweepAtEnd(leftover: Leftover): () => void {
  held.add(leftover);
  tellSweeper();
  return () => {
    if (!held.delete(leftover)) return;
    sweep(leftover);
    tellSweeper();
  };
}

/** A new temporary folder, which lasts until it is removed or the command ends. */
export function scratchFolder(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), 'chalkstep-'));
  return { path, remove: sweepAtEnd({ folder: path }) };
}

function tellSweeper(): void {
  sweeper ??= startSweeper();
  sweeper.write(`${JSON.stringify([...held])}\n`);
}

function startSweeper(): Writable {
  const child = startProcess(process.execPath, [packagePath('dist/cli/sweeper.js')], {
    // Ctrl+C goes to the terminal's whole group of processes, which this one must outlive.
    detached: true,
    // It holds standard error open, unused, so that whoever reads that to its end finds all swept.
    stdio: ['pipe', 'ignore', 'ignore', process.stderr.fd],
  });
  // The command goes on even if the sweeper could not start, or was ended.
  child.on('error', () => undefined).unref();
  process.once('exit', () => {
    sweepAll(held);
    child.kill();
  });
  return (child.stdin as Writable).on('error', () => undefined);
}
