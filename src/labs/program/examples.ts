import type { Example } from '../../timeline/new-run.ts';
import { GALLERY } from './gallery.ts';

const TEXTS = Object.entries(
  import.meta.glob<string>('./gallery/**/*.txt', { query: '?raw', import: 'default', eager: true }),
);

/** The gallery, with its programs' texts. */
export const EXAMPLES = GALLERY.map(({ id, title, file }): Example => ({
  id,
  title,
  text: TEXTS.find(([path]) => path.endsWith(`/${file}.txt`))?.[1] ?? '',
  options: { file },
})) as [Example, ...Example[]];
