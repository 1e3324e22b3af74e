import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** A path in the installed package. This file is two folders deep, as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** One of the fonts or WebAssembly modules that the page ships with. */
export function readBuiltFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(packagePath(`dist/page/files/${name}`));
}

/** What an isolated process of ours loads. The rest of a checkout may be the marker's. */
export const builtFiles = (): string[] => ['dist', 'package.json'].map(packagePath);
