import { InputError } from '../kit/input-error.ts';
import type { Direction } from '../kit/square.ts';
import { quoted } from '../kit/words.ts';

export const DEFAULT_ORDER = 'NSEW';

/** Reads the order in which a solver tries directions, such as `SNEW`. */
export function parseOrder(text: string): readonly Direction[] {
  const letters = text.toUpperCase().replace(/[\s,]/g, '').split('');
  if (letters.toSorted().join('') !== 'ENSW') {
    throw new InputError(
      `${quoted(text)} is not an order of directions`,
      'give --order each of N, S, E and W once, such as SNEW',
    );
  }
  return letters as Direction[];
}
