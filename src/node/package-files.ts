import { fileURLToPath } from 'node:url';

/** A path in the installed package. This file is two folders deep, as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
