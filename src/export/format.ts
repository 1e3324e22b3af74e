import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';

/** A file's format, by its extension. */
export function formatOf<Format extends string>(name: string, formats: readonly Format[]): Format {
  const found = formats.find((format) => name.toLowerCase().endsWith(`.${format}`));
  if (found) return found;
  const endings = listed(
    formats.map((format) => `.${format}`),
    'or',
  );
  throw new InputError(
    `cannot save this as ${quoted(name.replace(/^.*[\\/]/, ''))}`,
    `end the name in ${endings}`,
  );
}
