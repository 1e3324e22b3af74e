import { posix } from 'node:path';
import { isSetAside } from '../../../sources/choosing.ts';
import type { Files } from '../../../sources/unpack.ts';
import type { SourceFile } from '../../../trace/trace.ts';
import { unnumbered } from '../../marking/downloads/attempts.ts';
import { textsIn } from '../../marking/downloads/read-work.ts';
import type { Jdk } from './jdk.ts';

/** What the JDK's parser finds in a source; java/marking/chalkstep/Survey.java writes it. */
interface Outline {
  /** Its package, or `''`. */
  readonly home: string;
  /** A nested class is named `Outer$Inner`, and a parent by its simple name. */
  readonly types: readonly { name: string; parents: readonly string[]; isAbstract: boolean }[];
  /** The classes that have a `main`. */
  readonly mains: readonly string[];
  readonly methods: readonly string[];
  /** Each identifier outside `main`, and the phrases `new X`, `System.in` and `main's arguments`. */
  readonly names: readonly string[];
  /** The same, inside `main`. */
  readonly mainNames: readonly string[];
  /** The parts of its strings, which may name a class to be loaded. */
  readonly quotedNames: readonly string[];
  /** Whether it has any branch or loop. */
  readonly decides: boolean;
  readonly isBroken: boolean;
  /** The same for sources that differ only in package, comments and layout. */
  readonly digest: string;
}

export interface Source extends SourceFile, Outline {
  /** Whether it is the lab's starter, unchanged. */
  readonly isStarter: boolean;
}

const LIBRARY = ['BattleShip2', 'BattleShipBot', 'CellState'];

/** A submission's sources, but for copies of the course's library, which the adapter replaces. */
export async function sourcesIn(files: Files, starters: SourceFile[], jdk: Jdk): Promise<Source[]> {
  const all = [...textsIn(files, /\.java$/i), ...starters];
  const texts = all.map(({ text }) => text);
  const outlines = (await jdk.ask(['chalkstep.Survey'], texts)) as Outline[];
  const count = all.length - starters.length;
  const given = outlines.slice(count).map(({ digest }) => digest);
  return outlines
    .slice(0, count)
    .map((one, index) => ({
      ...(all[index] as SourceFile),
      ...one,
      isStarter: given.includes(one.digest),
    }))
    .filter(({ home, types }) => home !== 'battleship' || !LIBRARY.includes(types[0]?.name ?? ''));
}

export const stemOf = ({ name }: Source): string => posix.parse(name).name;

export const qualified = ({ home }: Source, type: string): string =>
  home ? `${home}.${type}` : type;

/**
 * Whether `javac` would look for a class in this file. A browser or a course site numbers a second
 * file of one name, which may well be the newer, so such a number is overlooked.
 */
export function isNamedFor(source: Source, type: string): boolean {
  return posix.parse(unnumbered(source.name)).name === type;
}

/** Whether a class's file is misnamed, beside a rightly named one with a class of the same name. */
export function isMisnamedCopy(source: Source, type: string, all: readonly Source[]): boolean {
  const isOriginal = (other: Source): boolean =>
    other.home === source.home &&
    isNamedFor(other, type) &&
    !other.isStarter &&
    !isSetAside(other.name);
  return !isNamedFor(source, type) && all.some(isOriginal);
}
