import { importsOf } from '../../sources/imports.ts';
import { java } from '../../sources/java/language.ts';
import { outlineOf, qualified, stemOf } from '../../sources/java/outline.ts';
import type { SourceFile } from '../../trace/trace.ts';
import type { Recipe } from './builder.ts';

type Sources = Pick<Recipe, 'sources' | 'added'>;

/**
 * The sources to compile, in the order to try them. The errors of the last are those to report.
 * A folder may hold unfinished work or a second copy, which `javac Main.java` would never look at.
 */
export function choicesOf(
  main: SourceFile,
  files: readonly SourceFile[],
  added: readonly string[] | undefined,
): [...Sources[], Sources] {
  const all = files.filter(({ name }) => java.isSource(name));
  const reached = reachOf(main, all);
  const least = { sources: reached, added: [] };
  // Scenarios start one program in many ways, and its sources then serve them all.
  const whole = {
    sources: all.filter(({ name }) => !added?.includes(name)),
    added: reached.filter(({ name }) => added?.includes(name)),
  };
  if (added) return [whole, least];
  return reached.length === all.length ? [least] : [least, whole, least];
}

/** The main source, and all that it leads to. A class may also be loaded by its name. */
function reachOf(main: SourceFile, all: readonly SourceFile[]): SourceFile[] {
  const reached = new Set([main]);
  for (const file of reached) {
    const imports = importsOf(file, all, java.mentionsIn);
    const loadsByName = /\b(forName|loadClass|ServiceLoader|ObjectInputStream)\b/.test(file.text);
    for (const other of all)
      if (other.name !== main.name && (loadsByName || imports.includes(other.name)))
        reached.add(other);
  }
  return [...reached];
}

/** What the JVM calls one of a source's types. */
export const classOf = (file: SourceFile, type: string): string =>
  qualified(outlineOf(file).home, type.replaceAll('.', '$'));

/** The type that a file is named after comes first. */
export const likeliestOf = (file: SourceFile, types: readonly string[]): string | undefined =>
  types.find((type) => type === stemOf(file.name)) ?? types[0];
