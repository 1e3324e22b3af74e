import { unzipSync } from 'fflate';
import { isSetAside } from '../../../sources/choosing.ts';
import type { Files } from '../../../sources/unpack.ts';

/**
 * The jars to compile against. The course's own gives way to the adapter, and one that is damaged
 * would stop the compiler.
 */
export function librariesIn(files: Files): Uint8Array[] {
  return [...files]
    .filter(([name, bytes]) => /\.jar$/i.test(name) && !isSetAside(name) && isOtherLibrary(bytes))
    .map(([, bytes]) => bytes);
}

function isOtherLibrary(jar: Uint8Array): boolean {
  const names: string[] = [];
  try {
    unzipSync(jar, {
      filter({ name }) {
        names.push(name);
        return false;
      },
    });
  } catch {
    return false;
  }
  return !names.some((name) => name.startsWith('battleship/'));
}
