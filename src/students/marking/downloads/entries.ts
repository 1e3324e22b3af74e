import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { filesUnder } from '../../../node/folders.ts';
import { isClutter, tidyPath } from '../../../sources/unpack.ts';

/** Node reads no larger file in one piece. */
const LARGEST_ZIP = 2 ** 31 - 1;

/** A file of a download, which is read only when its student's turn comes. */
export interface Entry {
  /** Its path in the download, with `/`. */
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export const topOf = ({ name }: Entry): string => name.replace(/\/.*/s, '');

export const isInFolder = ({ name }: Entry): boolean => name.includes('/');

/** The entry as its top folder names it. */
export const withinTop = (entry: Entry): Entry => ({
  ...entry,
  name: entry.name.slice(topOf(entry).length + 1),
});

export function fileEntry(path: string, name: string, size: number): Entry {
  return { name, size, read: () => readFile(path) };
}

/** What is empty or unreadable is one student's trouble, so it has an entry that throws when it is read. */
export async function entriesInFolder(
  folder: string,
  isOurs: (path: string) => boolean,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (isClutter(name) || isOurs(path)) continue;
    const found = await entriesAt(path, name).catch((error: Error) => [failing(name, error)]);
    for (const entry of found) entries.push(entry);
  }
  return entries;
}

async function entriesAt(path: string, name: string): Promise<Entry[]> {
  const stats = await stat(path);
  if (!stats.isDirectory()) return [fileEntry(path, name, stats.size)];
  const entries: Entry[] = [];
  for await (const file of filesUnder(path, `${name}/`))
    entries.push(fileEntry(file.path, file.name, file.size));
  return entries.length > 0 ? entries : [failing(`${name}/`, emptiness())];
}

export const emptiness = (): InputError =>
  new InputError('the submission is empty', 'ask for it again');

const failing = (name: string, error: Error): Entry => ({
  name,
  size: 0,
  read: () => Promise.reject(error),
});

/** A whole class's zip may be large, so each file is unpacked by itself. */
export async function entriesInZip(zip: Entry): Promise<Entry[]> {
  if (zip.size > LARGEST_ZIP)
    throw new InputError('the zip is larger than 2 GB', 'unpack it, and name the folder');
  const bytes = await zip.read();
  const entries: Entry[] = [];
  unzipping(bytes, ({ name: stored, originalSize: size }) => {
    const read = (): Promise<Uint8Array> =>
      Promise.resolve().then(
        () => unzipping(bytes, ({ name }) => name === stored)[stored] ?? new Uint8Array(),
      );
    if (!/[\\/]$/.test(stored) && !isClutter(stored))
      entries.push({ name: tidyPath(inUtf8(stored)), size, read });
    return false;
  });
  return entries;
}

function unzipping(
  bytes: Uint8Array,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new InputError('the zip is damaged, or has a password', 'download it again');
  }
}

/** Many programs write a name in UTF-8 without saying so, and it is then read as Latin-1. */
function inUtf8(name: string): string {
  const again = Buffer.from(name, 'latin1').toString();
  return Buffer.from(again).toString('latin1') === name ? again : name;
}
