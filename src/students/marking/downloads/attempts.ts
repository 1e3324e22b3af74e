import { posix } from 'node:path';
import { listed } from '../../../../machines/kit/words.ts';
import { languageOf } from '../../../sources/languages.ts';
import { isZip } from '../../../sources/unpack.ts';
import type { Files } from '../../../sources/unpack.ts';

/** One file that a student gave to Canvas. */
export interface Upload {
  readonly name: string;
  readonly isLate: boolean;
  /** The file itself, or all that a zip holds. */
  readonly files: Files;
}

/** Canvas adds `-1` to a name that the student has used before, and a browser adds ` (1)`. */
export function unnumbered(name: string): string {
  return name.replace(/(?<=[^/])(-\d{1,2}| ?\(\d{1,2}\))+(?=\.\w+$)/, '');
}

const sourcesOf = ({ files }: Upload): string[] => [...files.keys()].filter(languageOf);
const stemOf = (name: string): string => posix.parse(name).name;
const textOf = (upload: Upload): string =>
  sourcesOf(upload)
    .map((name) => Buffer.from(upload.files.get(name) ?? []).toString('latin1'))
    .join('\n');

/** A student's latest work, from uploads that come oldest first. Each note says what gave way. */
export function latestOf(given: readonly Upload[]): { files: Files; notes: string[] } {
  const code = given.map(textOf).join('\n');
  const uploads = given.map((upload) => withOwnName(upload, code));
  const current = uploads.filter((upload, index) =>
    uploads.slice(index + 1).every((later) => !replaces(later, upload)),
  );
  const kept = withoutForsaken(current);
  const files = new Map<string, Uint8Array>();
  for (const upload of kept)
    for (const [name, bytes] of upload.files) {
      // A corrected file is often sent by itself, after the zip that it belongs in.
      const homes = [...files.keys()].filter((one) => posix.basename(one) === name);
      const [home = name] = !isZip(upload.name) && homes.length === 1 ? homes : [];
      files.set(home, bytes);
    }
  const earlier = uploads.filter((one) => !kept.includes(one)).map(({ name }) => name);
  const notes = [`Left out, as handed in before the latest attempt: ${listed(earlier)}.`];
  return { files, notes: earlier.length > 0 ? notes : [] };
}

/** A number may also be the student's own, as in `level-1.txt`, so a data file has both names. */
function withOwnName(upload: Upload, code: string): Upload {
  const { name, files } = upload;
  const bytes = files.get(name);
  const isImported = languageOf(name)?.id === 'javascript' && code.includes(`/${stemOf(name)}`);
  if (!bytes || isImported) return upload;
  const names = languageOf(name) ? [unnumbered(name)] : [name, unnumbered(name)];
  return { ...upload, files: new Map(names.map((one) => [one, bytes])) };
}

function replaces(later: Upload, earlier: Upload): boolean {
  const names = sourcesOf(later).map((name) => posix.basename(name));
  const isRenewed = (name: string): boolean => names.includes(posix.basename(name));
  const sources = sourcesOf(earlier);
  if (!isZip(later.name)) return sources.length > 0 && sources.every(isRenewed);
  return unnumbered(later.name) === unnumbered(earlier.name) || sources.some(isRenewed);
}

/**
 * Files on time beside late ones are of an earlier attempt. Of their code, only what the late code
 * works with stays.
 */
function withoutForsaken(uploads: readonly Upload[]): readonly Upload[] {
  const hasCode = (upload: Upload): boolean => sourcesOf(upload).length > 0;
  const wanted = new Set(uploads.filter((one) => one.isLate && hasCode(one)));
  if (wanted.size === 0) return uploads;
  const isUsedBy = (one: Upload, user: Upload): boolean =>
    sourcesOf(one).some(
      (name) =>
        !/^main$/i.test(stemOf(name)) &&
        sourcesOf(user).some((other) => languageOf(other) === languageOf(name)) &&
        textOf(user).includes(stemOf(name)),
    );
  for (const upload of wanted)
    for (const other of uploads)
      if (isUsedBy(other, upload) || isUsedBy(upload, other)) wanted.add(other);
  return uploads.filter((one) => wanted.has(one) || !hasCode(one));
}
