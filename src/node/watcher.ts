import { existsSync } from 'node:fs';
import { watch } from 'chokidar';
import { dirname, relative, resolve } from 'pathe';
import { isClutter } from '../sources/unpack.ts';
import { isInside } from './named-files.ts';
import { tell } from './terminal.ts';

/** One save may be several writes, and "Save all" several files. */
const SETTLE_MILLISECONDS = 150;

/**
 * Calls `onChange` after these files change, or those in these folders that `isWanted` passes. A path
 * need not exist yet. It resolves once it is listening, with the way to stop.
 */
export async function watchPaths(
  paths: readonly string[],
  onChange: () => void,
  isWanted: (file: string) => boolean = () => true,
): Promise<() => Promise<void>> {
  const targets = [...new Set(paths.map((path) => resolve(path)))];
  const isUnder = (path: string): boolean =>
    targets.some((target) => isInside(target, path) && !isClutter(relative(target, path)));
  const leadsToOne = (path: string): boolean => targets.some((target) => isInside(path, target));
  // An editor may save by removing a file and making another, which only its folder sees.
  const above = [...new Set(targets.map(folderAbove))];
  const roots = above.filter(
    (one) => !above.some((other) => other !== one && isInside(other, one)),
  );
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path) => !leadsToOne(resolve(path)) && !isUnder(resolve(path)),
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (event, path) => {
    if (event.endsWith('Dir') || !(targets.includes(resolve(path)) || isWanted(path))) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MILLISECONDS);
  });
  watcher.on('error', (error) => tell(`chalkstep: a change may be missed (${String(error)})`));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return () => watcher.close();
}

function folderAbove(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) || folder === path ? folder : folderAbove(folder);
}

/**
 * Calls `read` now, and again whenever a path that it has ever noticed changes, but never twice at
 * once. The first call's error is thrown, and later ones go to `onError`.
 */
export async function followPaths(
  read: (notice: (path: string) => void) => Promise<void>,
  onError: (error: unknown) => void,
): Promise<void> {
  const paths = new Set<string>();
  let watched = 0;
  let stop: (() => Promise<void>) | undefined;
  let turns = Promise.resolve();
  let isDue = false;
  const notice = (path: string): void => void paths.add(path);
  const readAgain = (): void => {
    if (isDue) return;
    isDue = true;
    turns = turns.then(async () => {
      isDue = false;
      await read(notice).catch(onError);
      await watchAll();
    });
  };
  const watchAll = async (): Promise<void> => {
    if (paths.size === watched) return;
    watched = paths.size;
    await stop?.();
    stop = await watchPaths([...paths], readAgain);
    // A save may have come between reading a file and watching it.
    readAgain();
  };
  await read(notice);
  await watchAll();
}
