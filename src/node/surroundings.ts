import { readFileSync } from 'node:fs';
import { join } from 'pathe';
import { isJar } from '../sources/java/jars.ts';
import type { Around, Mentions } from '../sources/language.ts';
import { languageOf } from '../sources/languages.ts';
import { isClutter } from '../sources/unpack.ts';
import { decodeText } from '../text/decode-text.ts';
import type { SourceFile } from '../trace/trace.ts';
import { filesIn, filesNamedBy } from './named-files.ts';

/** Lets a source on disk look at its neighbours. */
export function onDisk(start: string | undefined): Around {
  const folders = new Map<string, SourceFile[]>();
  const sourcesIn = (folder: string): SourceFile[] => {
    const sources =
      folders.get(folder) ??
      filesIn(folder, (name) => !!languageOf(name) && !isClutter(name)).map(neighbour);
    folders.set(folder, sources);
    return sources;
  };
  return { start, sourcesIn };
}

/** One that cannot be read says nothing. If the program needs it, its fault is told then. */
function neighbour(name: string): SourceFile {
  try {
    return { name, text: decodeText(readFileSync(name)).text };
  } catch {
    return { name, text: '' };
  }
}

export interface Surroundings {
  /** The folders from which the sources name some of `data`. */
  readonly homes: readonly string[];
  readonly data: readonly string[];
  readonly jars: readonly string[];
}

/** What lies beside `src/` in a project, and belongs to its program. */
export function surroundingsOf(all: readonly Mentions[]): Surroundings {
  const strings = all.flatMap((mentions) => mentions.strings);
  const folders = [...new Set(all.flatMap(({ surroundings = [] }) => surroundings))];
  const named = folders.map((folder) =>
    filesNamedBy(strings, [folder], folder).filter((path) => !languageOf(path)),
  );
  return {
    homes: folders.filter((_, index) => named[index]?.length),
    data: named.flat(),
    jars: folders.flatMap((folder) =>
      ['lib', 'libs'].flatMap((name) => filesIn(join(folder, name), isJar)),
    ),
  };
}
