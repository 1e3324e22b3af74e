import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { SourceFile } from '../trace/trace.ts';
import { isSetAside, preferring } from './choosing.ts';
import { languageOf, LANGUAGES } from './languages.ts';
import { tidyPath } from './unpack.ts';

const MOST_NAMED = 8;

/** Where the program starts is in doubt. The page offers the candidates as a choice. */
export class MainInDoubt extends InputError {
  readonly candidates: readonly string[];

  constructor(candidates: readonly string[]) {
    super(`the program could start at ${someOf(candidates, 'or')}`, 'choose one with --main');
    this.candidates = candidates;
  }
}

export function someOf(names: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names, conjunction);
}

/** The source that is asked for, or that the project states, or else the one that no other imports. */
export function chooseMain(
  files: readonly SourceFile[],
  asked?: string,
): { main: string; guess?: string } {
  const sources = files.filter(({ name }) => languageOf(name));
  const names = sources.map(({ name }) => name);
  if (asked !== undefined) {
    const found = called(asked, names);
    if (found.length > 0) return { main: theOne(found) };
    throw new InputError(
      `there is no source called ${quoted(asked)}`,
      `give --main ${someOf(names, 'or')}`,
    );
  }
  const [stated] = LANGUAGES.flatMap((language) => language.statedMains(files))
    .map((name) => called(name, names))
    .filter((found) => found.length === 1);
  if (stated) return { main: theOne(stated) };

  const starters = preferring(sources, (file) => !!languageOf(file.name)?.mayStart(file));
  const imported = new Set(starters.flatMap((file) => importsOf(file, names)));
  const roots = preferring(
    starters.map(({ name }) => name),
    (name) => !imported.has(name),
  );
  const main = theOne(preferring(roots, (name) => !isSetAside(name)));
  if (roots.length === 1) return { main };
  const others = roots.filter((name) => name !== main);
  return {
    main,
    guess: `The program starts at ${main}, and not at ${someOf(others, 'or')}. Choose another with --main.`,
  };
}

function importsOf(file: SourceFile, names: readonly string[]): string[] {
  return (languageOf(file.name)?.mentionsIn(file).imports ?? [])
    .flatMap((paths) => paths.find((path) => names.includes(path)) ?? [])
    .filter((name) => name !== file.name);
}

/** The closest matches. A name may lack its extension or its folders, or have folders that were dropped. */
function called(asked: string, names: readonly string[]): readonly string[] {
  const wanted = tidyPath(asked);
  const endsIn = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);
  const matches: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => endsIn(name, wanted),
    (name) => endsIn(name.toLowerCase(), wanted.toLowerCase()),
    (name) => name.includes('/') && endsIn(wanted, name),
    (name) => endsIn(wanted, name),
  ];
  const spellings = (name: string): string[] => [name, name.replace(/\.\w+$/, '')];
  return (
    matches
      .map((match) => names.filter((name) => spellings(name).some(match)))
      .find((found) => found.length > 0) ?? []
  );
}

function theOne(names: readonly string[]): string {
  const [name, ...others] = names;
  if (name === undefined || others.length > 0) throw new MainInDoubt(names);
  return name;
}
