import { statSync } from 'node:fs';
import { join } from 'node:path';
import { modulePaths } from '../sources/javascript/module-paths.ts';

/** The file that a relative import means. The command line and the page both ask here. */
export function moduleAt(folder: string, specifier: string): string | undefined {
  return modulePaths(specifier)
    .map((path) => join(folder, path))
    .find(isFile);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
