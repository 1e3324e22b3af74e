import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { decodeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { readBytes } from '../node/files.ts';
import { filesUnder } from '../node/folders.ts';
import type { SourceFile } from '../trace/trace.ts';
import { isSetAside } from '../sources/choosing.ts';
import { isClutter, isZip, newAllowance, unwrapped, unzipped } from '../sources/unpack.ts';
import type { Files } from '../sources/unpack.ts';

export interface Submission {
  readonly student: string;
  readonly path: string;
}

/** Each file, folder or zip in a folder is one student's work. */
export async function submissionsIn(
  folder: string,
  isOurs: (path: string) => boolean,
): Promise<Submission[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !isClutter(name) && !/^readme\b/i.test(name) && !isOurs(join(folder, name)),
  );
  if (entries.length === 0)
    throw new InputError(
      'there is no submission here',
      'put a file, a folder or a zip in it for each student',
    );
  const stems = entries.map((entry) =>
    entry.isDirectory() ? entry.name : entry.name.replace(/(?<=.)\.\w+$/, ''),
  );
  return entries
    .map(({ name }, index) => ({
      path: join(folder, name),
      student:
        stems.indexOf(stems[index] ?? '') === stems.lastIndexOf(stems[index] ?? '')
          ? (stems[index] ?? name)
          : name,
    }))
    .sort((one, other) => one.student.localeCompare(other.student, 'en', { numeric: true }));
}

export async function filesOf({ path }: Submission): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  const allow = newAllowance();
  const zips = new Map<string, Uint8Array>();
  const add = async (file: string, name: string): Promise<void> => {
    const content = await readBytes(file);
    if (isZip(file)) zips.set(name, content);
    else if (allow(content.length)) files.set(name, content);
  };
  if ((await stat(path)).isDirectory())
    for await (const file of filesUnder(path)) await add(file.path, file.name);
  else await add(path, basename(path));
  for (const [name, zip] of zips) {
    const entries = [...unzipped(zip, allow)];
    const beside = name.replace(/[^/]*$/, '');
    // A backup or a second upload keeps a folder of its own, so that no version hides another.
    const isApart =
      isSetAside(basename(name)) || entries.some(([inner]) => files.has(beside + inner));
    for (const [inner, data] of entries) files.set((isApart ? `${name}/` : beside) + inner, data);
  }
  if (files.size === 0) throw new InputError('the submission is empty', 'ask for it again');
  return unwrapped(files);
}

/** The files whose names match, as text. */
export function textsIn(files: Files, pattern: RegExp): SourceFile[] {
  return [...files]
    .filter(([name]) => pattern.test(name))
    .map(([name, bytes]) => ({ name, text: decodeText(bytes).text }));
}
