import { dirname } from 'pathe';
import type { SourceFile } from '../trace/trace.ts';
import type { Around, Language } from './language.ts';

/** For a program whose files are all at hand. */
export const among = (files: readonly SourceFile[]): Around => ({
  sourcesIn: (folder) => files.filter(({ name }) => dirname(name) === folder),
});

/** The names of the other files, among `files`, that a source imports. */
export function importsOf(
  file: SourceFile,
  files: readonly SourceFile[],
  mentionsIn: Language['mentionsIn'],
): string[] {
  const names = new Set(files.map(({ name }) => name));
  const found = mentionsIn(file, among(files)).imports.flatMap(
    (paths) => paths.find((path) => names.has(path)) ?? [],
  );
  return [...new Set(found)].filter((name) => name !== file.name);
}
