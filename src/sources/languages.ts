import { dirname } from 'pathe';
import type { SourceFile } from '../trace/trace.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Language, Mentions } from './language.ts';
import { python } from './python/language.ts';

export const LANGUAGES: readonly Language[] = [javascript, java, python];

/** A data file has none. */
export function languageOf(name: string): Language | undefined {
  return LANGUAGES.find((language) => language.isSource(name));
}

/** What a source says, where `files` are all that it can mean. */
export function mentionsAmong(file: SourceFile, files: readonly SourceFile[]): Mentions {
  const sourcesIn = (folder: string): SourceFile[] =>
    files.filter(({ name }) => dirname(name) === folder && languageOf(name));
  return languageOf(file.name)?.mentionsIn(file, sourcesIn) ?? { imports: [], strings: [] };
}

/** The names of the other files that a source imports. */
export function importsOf(file: SourceFile, files: readonly SourceFile[]): string[] {
  const names = new Set(files.map(({ name }) => name));
  const found = mentionsAmong(file, files).imports.flatMap(
    (paths) => paths.find((path) => names.has(path)) ?? [],
  );
  return [...new Set(found)].filter((name) => name !== file.name);
}
