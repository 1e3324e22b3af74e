import { statSync } from 'node:fs';
import { join } from 'node:path';

const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.json'];

/**
 * The file that a relative import means, as TypeScript's users write one: with no extension, with
 * `.js` for `.ts`, or as a folder with an index. The command line and the page both ask here.
 */
export function moduleAt(folder: string, specifier: string): string | undefined {
  const path = join(folder, specifier);
  const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
  const files = [path, path.replace(/\.(m?)js$/, '.$1ts'), ...ENDINGS.map((end) => path + end)];
  const indexes = ENDINGS.map((end) => join(path, `index${end}`));
  return [...(namesFolder ? [] : files), ...indexes].find(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
