import { InputError } from '../../machines/kit/input-error.ts';
import { listed, someOf } from '../../machines/kit/words.ts';
import { decodeText } from '../text/decode-text.ts';
import type { SourceFile } from '../trace/trace.ts';
import { chooseMain } from './choose-main.ts';
import { importsOf } from './imports.ts';
import { isJar, keepJar } from './java/jars.ts';
import { languageOf, LANGUAGES, mentionsIn } from './languages.ts';
import { isClutter, isZip, newAllowance, tidyPath, unwrapped, unzipped } from './unpack.ts';
import type { Allowance, Files } from './unpack.ts';

/** A run holds its program's files, and must still fit in a file of its own. */
export const MOST_PROGRAM_BYTES = 5 * 1024 * 1024;
const MOST_PROGRAM_FILES = 500;
/** A course's site may zip the zip that it was given. */
const MOST_ZIPS_DEEP = 2;

export interface Entry {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Gathered {
  /** Sources and data files, in the order of their names. */
  readonly files: SourceFile[];
  /** Sentences for the user: what was guessed, and what was left out. */
  readonly guesses: string[];
}

export interface GatheredProgram extends Gathered {
  readonly main: string;
}

/** A program from loose files, a folder's files or a zip. */
export function gatherProgram(entries: readonly Entry[], main?: string): GatheredProgram {
  return withMain(gatherFiles(entries), main);
}

/** For what needs no start, such as a class diagram. */
export function gatherFiles(entries: readonly Entry[]): Gathered {
  const allow = newAllowance();
  const kept = entries.filter(({ name, bytes }) => !isClutter(name) && allow(bytes.length));
  const files = new Map(kept.map(({ name, bytes }) => [tidyPath(name), bytes]));
  return decodeFiles(unpacked(files, allow));
}

export function withMain({ files, guesses }: Gathered, asked?: string): GatheredProgram {
  const { main, guess } = chooseMain(files, asked);
  return { files, main, guesses: guess ? [...guesses, guess] : guesses };
}

/** Beside sources, a zip is a copy that was handed in or put by, so only one that stands alone is opened. */
export function unpacked(files: Files, allow: Allowance, depth = 0): Files {
  if (depth === MOST_ZIPS_DEEP || [...files.keys()].some(languageOf)) return unwrapped(files);
  const hasSeveral = [...files.keys()].filter(isZip).length > 1;
  const opened = [...files].flatMap(([name, bytes]): [string, Uint8Array][] => {
    if (!isZip(name)) return [[name, bytes]];
    const folder = hasSeveral ? name.replace(/\.zip$/i, '/') : name.replace(/[^/]*$/, '');
    return [...unwrapped(unzipped(bytes, allow))].map(([inner, data]) => [folder + inner, data]);
  });
  return unpacked(new Map(opened), allow, depth + 1);
}

/**
 * The files that are text, without tests and what a tool made from the others.
 * `unread` were too large to read, and `asked` stay although they are tests. */
export function decodeFiles(
  all: Files,
  unread: readonly string[] = [],
  asked: readonly string[] = [],
): Gathered {
  const names = [...all.keys()].sort();
  const generated = new Set(LANGUAGES.flatMap((language) => language.generatedAmong(names)));
  const files: SourceFile[] = [];
  const guesses: string[] = [];
  const [binary, large] = [[] as string[], [...unread]];
  for (const name of names.filter((one) => !generated.has(one))) {
    const bytes = all.get(name) as Uint8Array;
    if (isJar(name)) {
      files.push(keepJar({ name, bytes }));
      continue;
    }
    const isLeftOut = bytes.length > MOST_PROGRAM_BYTES && !languageOf(name);
    const decoded = isLeftOut ? undefined : textOf(bytes);
    if (decoded) files.push({ name, text: decoded.text });
    else (isLeftOut ? large : binary).push(name);
    if (decoded?.guess) guesses.push(`${name}: ${decoded.guess}`);
  }
  const leftOut = (reason: string, which: readonly string[]): void => {
    if (which.length > 0) guesses.push(`Left out, as ${reason}: ${someOf(which)}.`);
  };
  leftOut('not text', binary);
  leftOut('larger than 5 MB', large);
  leftOut('made by a tool', [...generated].filter(languageOf));
  const tests = testsAmong(files, asked);
  leftOut('tests', tests);
  const kept = files.filter(({ name }) => !tests.includes(name));
  checkFiles(kept, binary);
  return { files: kept, guesses };
}

/** A test stays where the program imports it, or has nothing else. */
function testsAmong(files: readonly SourceFile[], asked: readonly string[]): string[] {
  const sources = files.filter(({ name }) => languageOf(name));
  const needed = new Set(
    sources.filter((file) => asked.includes(file.name) || !languageOf(file.name)?.isTest?.(file)),
  );
  if (needed.size === 0 || needed.size === sources.length) return [];
  for (const file of needed)
    for (const name of importsOf(file, sources, mentionsIn))
      needed.add(sources.find((one) => one.name === name) ?? file);
  return sources.filter((file) => !needed.has(file)).map(({ name }) => name);
}

function textOf(bytes: Uint8Array): ReturnType<typeof decodeText> | undefined {
  try {
    return decodeText(bytes);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function checkFiles(files: readonly SourceFile[], binary: readonly string[]): void {
  const spoilt = binary.find(languageOf);
  if (spoilt) throw new InputError(`${spoilt} is not a text file`, 'save it as plain text');
  if (!files.some(({ name }) => languageOf(name)))
    throw new InputError(
      `there is no source in ${listed(
        LANGUAGES.map(({ title }) => title),
        'or',
      )} here`,
      "give the program's files, their folder or a zip of them",
    );
  const size = files.reduce((sum, { text }) => sum + text.length, 0);
  if (size > MOST_PROGRAM_BYTES || files.length > MOST_PROGRAM_FILES)
    throw new InputError(
      'the program has more than 5 MB of text or 500 files',
      'give only the files that it needs',
    );
}
