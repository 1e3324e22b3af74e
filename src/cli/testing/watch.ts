import type { ChildProcess } from 'node:child_process';
import { statSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { inFile } from '../../node/files.ts';
import { untilSignal } from '../../node/signals.ts';
import { startProcess } from '../../node/start-process.ts';
import { tell } from '../../node/terminal.ts';

const SETTLE_MILLISECONDS = 150;

/** Runs this same command again after each change. A new process loads the user's modules afresh. */
export async function watchAndRun(paths: readonly string[]): Promise<void> {
  let child: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;
  const run = (): void => {
    child?.kill();
    const started = (child = startProcess(
      process.execPath,
      process.argv.slice(1).filter((word) => word !== '--watch'),
      { stdio: 'inherit' },
    ));
    started.on('exit', () => child === started && tell('Watching for changes. Ctrl+C stops.'));
  };
  for (const path of paths) {
    const isFolder = await inFile(path, () => statSync(path).isDirectory());
    // Editors save by renaming, which a watcher of the file itself would miss.
    watch(isFolder ? path : dirname(path), { recursive: isFolder }, (_, name) => {
      if (isFolder ? !/\.feature$/i.test(name ?? '') : name !== basename(path)) return;
      clearTimeout(timer);
      timer = setTimeout(run, SETTLE_MILLISECONDS);
    });
  }
  process.once('exit', () => child?.kill());
  run();
  await untilSignal();
}
