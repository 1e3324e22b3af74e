import { unzipSync } from 'fflate';
import { InputError } from '../../machines/kit/input-error.ts';
import { among } from './imports.ts';
import { languageOf, mentionsIn } from './languages.ts';

const MOST_BYTES = 100 * 1024 * 1024;
const MOST_FILES = 5000;
/** What systems, editors and package managers leave in a folder. It covers `..` too, so no name can lead out of one. */
const CLUTTER =
  /^(\.|~\$|__MACOSX$|node_modules$|__pycache__$|site-packages$|Thumbs\.db$|desktop\.ini$)|~$/i;

/** Files by their paths, which are relative and have `/`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Is told each file's size before the file is read, and throws once there is too much. */
export type Allowance = (size: number) => true;

export function newAllowance(): Allowance {
  let [bytes, count] = [0, 0];
  return (size) => {
    if ((bytes += size) > MOST_BYTES || (count += 1) > MOST_FILES)
      throw new InputError(
        'there are more than 100 MB or 5,000 files here',
        'leave out what is not source',
      );
    return true;
  };
}

const partsOf = (path: string): string[] =>
  path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');

/** A Mac stores an accent apart from its letter, and the code that names the file does not. */
export const tidyPath = (path: string): string => partsOf(path).join('/').normalize();

export const isClutter = (path: string): boolean =>
  partsOf(path).some((part) => CLUTTER.test(part));

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export function unzipped(bytes: Uint8Array, allow: Allowance): Files {
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        !/[\\/]$/.test(name) && !isClutter(name) && allow(originalSize),
    });
    return new Map(Object.entries(entries).map(([name, content]) => [tidyPath(name), content]));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('the zip is damaged, or has a password', 'get a new one, with no password');
  }
}

/** People often zip the folder that holds their work. A package is not such a one, nor a folder that the code names. */
export function unwrapped(files: Files): Files {
  const [top, ...others] = new Set([...files.keys()].map((name) => /^[^/]+\//.exec(name)?.[0]));
  if (top === undefined || others.length > 0) return files;
  const sources = [...files]
    .filter(([name]) => languageOf(name))
    .map(([name, content]) => ({ name, text: new TextDecoder().decode(content) }));
  const isPart = sources.some((file) => {
    const { home, strings } = mentionsIn(file, among(sources));
    return home === '.' || strings.some((one) => files.has(tidyPath(one)) && !languageOf(one));
  });
  return isPart
    ? files
    : unwrapped(new Map([...files].map(([name, content]) => [name.slice(top.length), content])));
}
