import { stat } from 'node:fs/promises';
import { readBytes } from '../node/files.ts';
import { languageOf } from '../sources/languages.ts';
import { isZip } from '../sources/unpack.ts';
import { isRunFile } from '../timeline/run-file.ts';

/** The one path, if it stands for a saved run and not for a program's files. A run may have any name. */
export async function savedRunIn([path, ...others]: readonly string[]): Promise<
  string | undefined
> {
  if (path === undefined || others.length > 0 || isZip(path)) return undefined;
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return undefined;
  return !languageOf(path) || isRunFile(new TextDecoder().decode(await readBytes(path)))
    ? path
    : undefined;
}
