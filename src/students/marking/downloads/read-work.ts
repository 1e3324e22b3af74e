import { basename } from 'node:path';
import { listed } from '../../../../machines/kit/words.ts';
import { isSetAside } from '../../../sources/choosing.ts';
import { languageOf } from '../../../sources/languages.ts';
import { isZip, newAllowance, unwrapped, unzipped } from '../../../sources/unpack.ts';
import type { Allowance, Files } from '../../../sources/unpack.ts';
import { decodeText } from '../../../text/decode-text.ts';
import type { SourceFile } from '../../../trace/trace.ts';
import { latestOf } from './attempts.ts';
import type { Upload } from './attempts.ts';
import { emptiness } from './entries.ts';
import type { Part, Submission } from './submissions.ts';

/** Anything larger, but a zip, is a video or a scan. */
const LARGEST_FILE = 20 * 1024 * 1024;
const MOST_ZIPS_DEEP = 3;

/** What a student handed in, unpacked. */
export interface HandedIn {
  readonly files: Files;
  /** Sentences on what was left out. */
  readonly notes: readonly string[];
}

export async function readWork({ parts }: Submission): Promise<HandedIn> {
  const allow = newAllowance();
  const isTooLarge = ({ name, size }: Part): boolean =>
    size > LARGEST_FILE && !isZip(name) && !languageOf(name);
  const read: (Part & { bytes: Uint8Array })[] = [];
  for (const part of parts)
    if (!isTooLarge(part) && allow(part.size)) read.push({ ...part, bytes: await part.read() });

  const uploads = (): Upload[] =>
    read.map(({ name, isLate = false, bytes }) => ({
      name,
      isLate,
      files: unwrapped(withZipsOpened(new Map([[name, bytes]]), allow)),
    }));
  const all = new Map(read.map(({ name, bytes }) => [name, bytes]));
  const { files, notes } = parts.some(({ upload }) => upload !== undefined)
    ? latestOf(uploads())
    : { files: withZipsOpened(all, allow), notes: [] };
  const large = parts.filter(isTooLarge).map(({ name }) => name);
  if (large.length > 0) notes.push(`Left out, as larger than 20 MB: ${listed(large)}.`);
  else if (files.size === 0) throw emptiness();
  return { files: unwrapped(files), notes };
}

function withZipsOpened(given: Files, allow: Allowance, depth = 1): Files {
  const files = new Map([...given].filter(([name]) => !isZip(name)));
  for (const [name, zip] of [...given].filter(([one]) => isZip(one))) {
    const held = unzipped(zip, allow);
    // A zip among a project's sources is a library or a copy, and one by itself is the project.
    const isWrapper = depth < MOST_ZIPS_DEEP && ![...held.keys()].some(languageOf);
    const entries = [...(isWrapper ? withZipsOpened(held, allow, depth + 1) : held)];
    const beside = name.replace(/[^/]*$/, '');
    // A backup or a second upload keeps a folder of its own, so that no version hides another.
    const isApart =
      isSetAside(basename(name)) || entries.some(([inner]) => files.has(beside + inner));
    for (const [inner, data] of entries) files.set((isApart ? `${name}/` : beside) + inner, data);
  }
  return files;
}

/** The files whose names match, as text. */
export function textsIn(files: Files, pattern: RegExp): SourceFile[] {
  return [...files]
    .filter(([name]) => pattern.test(name))
    .map(([name, bytes]) => ({ name, text: decodeText(bytes).text }));
}
