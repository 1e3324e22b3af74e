import { InputError } from '../../machines/kit/input-error.ts';
import { quoted, someOf } from '../../machines/kit/words.ts';
import type { SourceFile } from '../trace/trace.ts';
import { isSetAside, preferring } from './choosing.ts';
import { importsOf } from './imports.ts';
import { languageOf, LANGUAGES, mentionsIn } from './languages.ts';
import { tidyPath } from './unpack.ts';

/** Where the program starts is in doubt. The page offers the candidates as a choice. */
export class MainInDoubt extends InputError {
  readonly candidates: readonly string[];

  constructor(candidates: readonly string[]) {
    super(`the program could start at ${someOf(candidates, 'or')}`, 'choose one with --main');
    this.candidates = candidates;
  }
}

/** The source that is asked for, or that the project states, or else the one that no other leads to. */
export function chooseMain(
  files: readonly SourceFile[],
  asked?: string,
): { main: string; guess?: string } {
  const sources = files.filter(({ name }) => languageOf(name));
  if (asked !== undefined) {
    const found = called(asked, sources);
    if (found.length > 0) return { main: theOne(preferring(found, mayStart)) };
    throw new InputError(
      `there is no source called ${quoted(asked)}`,
      `give --main ${someOf(namesOf(preferring(sources, mayStart)), 'or')}`,
    );
  }
  const [stated] = LANGUAGES.flatMap((language) => language.statedMains(files))
    .map((name) => called(name, sources))
    .filter((found) => found.length === 1);
  if (stated) return { main: theOne(stated) };

  const roots = rootsAmong(preferring(sources, mayStart), sources);
  const signs = LANGUAGES.flatMap((language) =>
    (language.signsOfStart ?? []).map(
      (sign) => (file: SourceFile) => !language.isSource(file.name) || sign(file),
    ),
  );
  const likeliest = preferring(roots, ({ name }) => !isSetAside(name), ...signs);
  // Classes that have no start at all can still be drawn, and tested.
  const main = theOne(sources.some(mayStart) ? likeliest : likeliest.slice(0, 1));
  const others = namesOf(roots.filter(mayStart)).filter((name) => name !== main);
  if (others.length === 0) return { main };
  return {
    main,
    guess: `The program starts at ${main}, and not at ${someOf(others, 'or')}. Choose another with --main.`,
  };
}

const mayStart = (file: SourceFile): boolean => !!languageOf(file.name)?.mayStart(file);

const namesOf = (files: readonly SourceFile[]): string[] => files.map(({ name }) => name);

/** The starters that no other leads to by its imports, unless they lead back to it. */
function rootsAmong(
  starters: readonly SourceFile[],
  sources: readonly SourceFile[],
): readonly SourceFile[] {
  if (starters.length < 2) return starters;
  const imports = new Map(sources.map((file) => [file.name, importsOf(file, sources, mentionsIn)]));
  const reaches = new Map(
    starters.map(({ name }) => {
      const reached = new Set([name]);
      for (const one of reached) for (const next of imports.get(one) ?? []) reached.add(next);
      return [name, reached];
    }),
  );
  return starters.filter(({ name }) =>
    [...reaches].every(([other, reached]) => !reached.has(name) || reaches.get(name)?.has(other)),
  );
}

/** The closest matches. A name may lack its extension or its folders, or have folders that were dropped. */
function called(asked: string, sources: readonly SourceFile[]): readonly SourceFile[] {
  const wanted = tidyPath(asked);
  const endsIn = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);
  const byPath =
    (match: (path: string) => boolean) =>
    ({ name }: SourceFile): boolean =>
      [name, name.replace(/\.\w+$/, '')].some(match);
  const matches: ((file: SourceFile) => boolean)[] = [
    byPath((path) => path === wanted),
    (file) => !!languageOf(file.name)?.aliasesOf?.(file).includes(wanted),
    byPath((path) => endsIn(path, wanted)),
    byPath((path) => endsIn(path.toLowerCase(), wanted.toLowerCase())),
    byPath((path) => path.includes('/') && endsIn(wanted, path)),
    byPath((path) => endsIn(wanted, path)),
  ];
  return matches.map((match) => sources.filter(match)).find((found) => found.length > 0) ?? [];
}

function theOne(files: readonly SourceFile[]): string {
  const [file, ...others] = files;
  if (file === undefined || others.length > 0) throw new MainInDoubt(namesOf(files));
  return file.name;
}
