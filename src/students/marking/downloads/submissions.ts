import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { group } from 'd3';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { counted, someOf } from '../../../../machines/kit/words.ts';
import { languageOf } from '../../../sources/languages.ts';
import { isZip } from '../../../sources/unpack.ts';
import {
  entriesInFolder,
  entriesInZip,
  fileEntry,
  isInFolder,
  topOf,
  withinTop,
} from './entries.ts';
import type { Entry } from './entries.ts';
import { isFromPlatform, labelOf, personOf } from './labels.ts';
import type { Label } from './labels.ts';

/** A file under its name in the submission. */
export type Part = Entry & Pick<Label, 'upload' | 'isLate'>;

export interface Submission {
  readonly student: string;
  /** The platform's. */
  readonly id?: string;
  readonly isLate?: boolean;
  /** Canvas's come oldest first. */
  readonly parts: readonly Part[];
}

/**
 * The students in a folder or a zip: Canvas's or Moodle's download, or else one for each file,
 * folder and zip in it.
 */
export async function submissionsIn(
  path: string,
  isOurs: (path: string) => boolean,
): Promise<{ submissions: Submission[]; guesses: string[] }> {
  const entries = await withDownloadsOpened(await entriesOf(path, isOurs));
  const tops = [...group(entries, topOf)].filter(([top]) => !/^readme\b/i.test(top));
  if (tops.length === 0)
    throw new InputError(
      'there is no submission here',
      'put a file, a folder or a zip in it for each student',
    );
  if (!isDownload(entries)) return { submissions: sorted(unlabelled(tops)), guesses: [] };

  const others = tops.filter(([top]) => !labelOf(top));
  const strays = others.filter(([, own]) => !own.some(mayHoldWork));
  const submissions = sorted([
    ...labelled(entries),
    ...unlabelled(others.filter((one) => !strays.includes(one))),
  ]);
  const platforms = new Set(tops.flatMap(([top]) => labelOf(top)?.platform ?? []));
  const guesses = [
    `This is a download from ${[...platforms].join(' and ')}, with the work of ${counted(submissions.length, 'student')}.`,
  ];
  if (strays.length > 0)
    guesses.push(`Left out, as nobody's: ${someOf(strays.map(([top]) => top))}.`);
  return { submissions, guesses };
}

async function entriesOf(path: string, isOurs: (path: string) => boolean): Promise<Entry[]> {
  const stats = await stat(path);
  if (stats.isDirectory()) return entriesInFolder(path, isOurs);
  if (!isZip(path))
    throw new InputError('this is neither a folder nor a zip', "name what holds the class's work");
  const entries = await entriesInZip(fileEntry(path, basename(path), stats.size));
  const isWrapped = entries.every(isInFolder) && new Set(entries.map(topOf)).size === 1;
  return isWrapped && !isDownload(entries) ? entries.map(withinTop) : entries;
}

const mayHoldWork = (entry: Entry): boolean =>
  isInFolder(entry) || isZip(entry.name) || !!languageOf(entry.name);

function isDownload(entries: readonly Entry[]): boolean {
  const telling = entries.filter((entry) => labelOf(topOf(entry)) ?? mayHoldWork(entry));
  return isFromPlatform([...new Set(telling.map(topOf))]);
}

/** A marker may keep the download, or an early and a late one, in the folder that is named. */
async function withDownloadsOpened(entries: readonly Entry[]): Promise<Entry[]> {
  const tops = group(entries, topOf);
  const opened: Entry[][] = [];
  for (const [top, own] of tops) {
    const inner = labelOf(top) ? [] : await insideOf(own);
    const names = new Set(inner.flatMap((entry) => labelOf(topOf(entry))?.student ?? []));
    const isMoodle = inner.some((entry) => labelOf(topOf(entry))?.platform === 'Moodle');
    const isClass = isDownload(inner) && (names.size > 1 || isMoodle || tops.size === 1);
    opened.push(isClass ? inner : own);
  }
  return opened.flat();
}

async function insideOf(entries: readonly Entry[]): Promise<Entry[]> {
  const [first] = entries;
  if (!first || isInFolder(first)) return entries.map(withinTop);
  // A damaged one is a student's, whose row will say so.
  return isZip(first.name) ? entriesInZip(first).catch(() => []) : [];
}

function labelled(entries: readonly Entry[]): Submission[] {
  const parts = entries.flatMap((entry) => {
    const label = labelOf(topOf(entry));
    if (!label) return [];
    const name = isInFolder(entry) ? withinTop(entry).name : label.file;
    // Canvas's zip of a student's, once the marker has unpacked it, is no single upload.
    const upload = isInFolder(entry) ? undefined : label.upload;
    return { ...entry, name, upload, isLate: label.isLate, label };
  });
  return [...group(parts, ({ label }) => personOf(label)).values()].flatMap((own) => {
    const inOrder = own.toSorted((one, other) => (one.upload ?? 0) - (other.upload ?? 0));
    const isLate = own.some((part) => part.isLate) || own[0]?.isLate;
    return own
      .slice(0, 1)
      .map(({ label: { student, id } }) => ({ student, id, isLate, parts: inOrder }));
  });
}

function unlabelled(tops: readonly (readonly [string, Entry[]])[]): Submission[] {
  const stems = tops.map(([top, own]) =>
    own.some(isInFolder) ? top : top.replace(/(?<=.)\.\w+$/, ''),
  );
  return tops.map(([top, own], index) => {
    const stem = stems[index] ?? top;
    return {
      student: stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : top,
      parts: own.map((entry) => (isInFolder(entry) ? withinTop(entry) : entry)),
    };
  });
}

function sorted(submissions: readonly Submission[]): Submission[] {
  const keyOf = ({ student, id = '' }: Submission): string => `${student} ${id}`;
  return submissions.toSorted((one, other) =>
    keyOf(one).localeCompare(keyOf(other), 'en', { numeric: true }),
  );
}
