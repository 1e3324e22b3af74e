import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { decodeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { readBytes } from '../node/files.ts';
import type { Code } from '../sandbox/trace.ts';
import { isSetAside } from './choosing.ts';

const MOST_BYTES = 100 * 1024 * 1024;
const MOST_FILES = 5000;
/** What systems and editors leave in a folder. */
const CLUTTER = /^(\.|~\$|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$)/i;

export interface Submission {
  readonly student: string;
  readonly path: string;
}

/** A submission's files, by their paths inside it. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Each file, folder or zip in a folder is one student's work. */
export async function submissionsIn(
  folder: string,
  isOurs: (path: string) => boolean,
): Promise<Submission[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !CLUTTER.test(name) && !/^readme\b/i.test(name) && !isOurs(join(folder, name)),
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
  let [bytes, count] = [0, 0];
  const allow = (size: number): true => {
    if ((bytes += size) > MOST_BYTES || (count += 1) > MOST_FILES)
      throw new InputError(
        'the submission has more than 100 MB or 5,000 files',
        'leave out what is not source',
      );
    return true;
  };
  const zips = new Map<string, Uint8Array>();
  const add = async (file: string, name: string): Promise<void> => {
    const content = await readBytes(file);
    if (/\.zip$/i.test(file)) zips.set(name, content);
    else if (allow(content.length)) files.set(name, content);
  };
  // Links are passed over: they could lead out of the submission.
  const walk = async (folder: string, prefix: string): Promise<void> => {
    for (const entry of (await readdir(folder, { withFileTypes: true })).filter(
      ({ name }) => !CLUTTER.test(name),
    )) {
      if (entry.isDirectory()) await walk(join(folder, entry.name), `${prefix}${entry.name}/`);
      else if (entry.isFile()) await add(join(folder, entry.name), prefix + entry.name);
    }
  };
  await ((await stat(path)).isDirectory() ? walk(path, '') : add(path, basename(path)));
  for (const [name, zip] of zips) {
    const entries = unzipped(zip, allow);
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
export function textsIn(files: Files, pattern: RegExp): Code[] {
  return [...files]
    .filter(([name]) => pattern.test(name))
    .map(([name, bytes]) => ({ name, text: decodeText(bytes).text }));
}

function unzipped(
  bytes: Uint8Array,
  allow: (size: number) => true,
): [name: string, content: Uint8Array][] {
  const partsOf = (name: string): string[] =>
    name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  try {
    // CLUTTER also covers "..", so no entry can be written outside its folder.
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        !/[\\/]$/.test(name) &&
        !partsOf(name).some((part) => CLUTTER.test(part)) &&
        allow(originalSize),
    });
    return Object.entries(entries).map(([name, content]) => [partsOf(name).join('/'), content]);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('the zip is damaged, or has a password', 'ask for it again');
  }
}

/** Students often zip the folder that holds their work. A Java package's own folder is not such a one. */
function unwrapped(files: Files): Files {
  const [top, ...others] = new Set([...files.keys()].map((name) => /^[^/]+\//.exec(name)?.[0]));
  if (top === undefined || others.length > 0) return files;
  const isPackage = [...files].some(
    ([name, content]) =>
      name.endsWith('.java') && Buffer.from(content).includes(`package ${top.slice(0, -1)}`),
  );
  return isPackage
    ? files
    : unwrapped(new Map([...files].map(([name, content]) => [name.slice(top.length), content])));
}
