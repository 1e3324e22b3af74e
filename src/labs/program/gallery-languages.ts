import type { Language } from '../../sources/language.ts';
import { languageOf, LANGUAGES } from '../../sources/languages.ts';
import type { Example } from '../../timeline/new-run.ts';
import { GALLERY } from './gallery.ts';

const fileOf = ({ options }: Example): string => options?.file ?? '';

/** Each language spells a file's name in its own way: `merge-sort.js`, `MergeSort.java`. */
const subjectOf = (example: Example): string =>
  fileOf(example)
    .replace(/\.\w+$|[\W_]/g, '')
    .toLowerCase();

export function galleryIn(language: Language | undefined): Example[] {
  return GALLERY.filter((example) => languageOf(fileOf(example)) === language);
}

export const GALLERY_LANGUAGES = LANGUAGES.filter((language) => galleryIn(language).length > 0);

/** The same program in another language, or else that language's first. */
export function counterpartOf(example: Example | undefined, language: Language): Example {
  const others = galleryIn(language);
  const same = example && others.find((other) => subjectOf(other) === subjectOf(example));
  return same ?? others[0] ?? GALLERY[0];
}
