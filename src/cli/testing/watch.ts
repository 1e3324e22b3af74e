import type { ChildProcess } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { inFile } from '../../node/files.ts';
import { untilSignal } from '../../node/signals.ts';
import { startProcess } from '../../node/start-process.ts';
import { tell } from '../../node/terminal.ts';
import { watchPaths } from '../../node/watcher.ts';

/** Runs this same command again after each change. A new process loads the user's modules afresh. */
export async function watchAndRun(paths: readonly string[]): Promise<void> {
  let child: ChildProcess | undefined;
  const run = (): void => {
    child?.kill();
    const started = (child = startProcess(
      process.execPath,
      process.argv.slice(1).filter((word) => word !== '--watch'),
      { stdio: 'inherit' },
    ));
    started.on('exit', () => child === started && tell('Watching for changes. Ctrl+C stops.'));
  };
  for (const path of paths) await inFile(path, () => stat(path));
  await watchPaths(paths, run, (file) => /\.feature$/i.test(file));
  process.once('exit', () => child?.kill());
  run();
  await untilSignal();
}
