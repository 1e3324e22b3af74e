import { readdirSync } from 'node:fs';
import { dirname, join, normalize, relative } from 'pathe';
import { isClutter } from '../sources/unpack.ts';
import { isFile } from './module-at.ts';

const LONGEST_NAME = 200;

/** For whole paths with `/`. A folder is inside itself. */
export const isInside = (folder: string, path: string): boolean =>
  `${path}/`.startsWith(folder.endsWith('/') ? folder : `${folder}/`);

/**
 * The files under `root` that a program's strings name from one of `folders`: whole, as a folder and
 * a name to be joined, or as `levels/` before a name that is computed. A run may be passed on, so
 * no string brings a hidden file, or all that lies beside the source.
 */
export function filesNamedBy(
  strings: readonly string[],
  folders: readonly string[],
  root: string,
): string[] {
  const names = strings.filter((one) => one.length <= LONGEST_NAME && !/[\n\0]/.test(one));
  const isAllowed = (path: string): boolean =>
    isInside(root, path) && !isClutter(relative(root, path));
  const lastParts = new Set(names.map((name) => name.replace(/^\//, '')));
  const found = folders.flatMap((folder) =>
    names.flatMap((name) => {
      const path = join(folder, name, '.');
      if (!isAllowed(path)) return [];
      if (isFile(path)) return [path];
      const [, start = '', rest = ''] = /^(.*\/)([^/]*)$/.exec(normalize(name)) ?? [];
      const begun = join(folder, start, '.');
      const isBelow = (inner: string): boolean => isAllowed(inner) && !isInside(inner, folder);
      return [
        ...(isBelow(path) ? filesIn(path, (file) => lastParts.has(file)) : []),
        ...(isBelow(begun) ? filesIn(begun, (file) => file.startsWith(rest)) : []),
      ];
    }),
  );
  return [...new Set(found)].filter(isAllowed);
}

export function filesIn(folder: string, isWanted: (name: string) => boolean): string[] {
  try {
    return readdirSync(folder)
      .filter(isWanted)
      .map((name) => join(folder, name))
      .filter(isFile);
  } catch {
    return [];
  }
}

/** The deepest folder that holds all of these. */
export function commonFolder([first = '.', ...others]: readonly string[]): string {
  let folder = first;
  while (folder !== dirname(folder) && !others.every((other) => isInside(folder, other)))
    folder = dirname(folder);
  return folder;
}
