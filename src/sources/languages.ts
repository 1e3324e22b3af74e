import type { SourceFile } from '../trace/trace.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Around, Language, Mentions } from './language.ts';
import { python } from './python/language.ts';

export const LANGUAGES: readonly Language[] = [javascript, java, python];

/** A data file has none. */
export function languageOf(name: string): Language | undefined {
  return LANGUAGES.find((language) => language.isSource(name));
}

/** What a file of any language says of others. */
export function mentionsIn(file: SourceFile, around: Around): Mentions {
  return languageOf(file.name)?.mentionsIn(file, around) ?? { imports: [], strings: [] };
}
