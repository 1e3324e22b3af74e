import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isClutter } from '../sources/unpack.ts';

export interface FoundFile {
  readonly path: string;
  /** Its path inside the folder, with `/`. */
  readonly name: string;
  readonly size: number;
}

/** A folder's files at any depth, without clutter. Links are passed over: they could lead out of it. */
export async function* filesUnder(folder: string, prefix = ''): AsyncGenerator<FoundFile> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) yield* filesUnder(path, `${name}/`);
    else if (entry.isFile()) yield { path, name, size: (await stat(path)).size };
  }
}
