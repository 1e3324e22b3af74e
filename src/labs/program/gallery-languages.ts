import type { Language } from '../../sources/language.ts';
import { languageOf, LANGUAGES } from '../../sources/languages.ts';
import { GALLERY } from './gallery.ts';
import type { GalleryEntry } from './gallery.ts';

export function galleryIn(language: Language | undefined): GalleryEntry[] {
  return GALLERY.filter(({ file }) => languageOf(file) === language);
}

export const GALLERY_LANGUAGES = LANGUAGES.filter((language) => galleryIn(language).length > 0);

/** The id of the program with this title in a language, or else of that language's first. */
export function counterpartOf(title: string | undefined, language: Language | undefined): string {
  const others = galleryIn(language);
  return (others.find((other) => other.title === title) ?? others[0])?.id ?? '';
}
