import { javascript } from './javascript/language.ts';
import type { Language } from './language.ts';

export const LANGUAGES: readonly Language[] = [javascript];

/** A data file has none. */
export function languageOf(name: string): Language | undefined {
  return LANGUAGES.find((language) => language.isSource(name));
}
