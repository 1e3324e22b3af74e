import { InputError } from '../../../../machines/kit/input-error.ts';
import { shortened, withCommas } from '../../../../machines/kit/words.ts';
import type { Entry } from './entry.ts';
import { readTextCollection } from './text-collection.ts';
import { isXml, readXmlCollection } from './xml-collection.ts';

const MAX_LEVELS = 20_000;

/** The levels of a file of any of the formats, of which there is at least one. */
export function readCollection(text: string): Entry[] {
  const entries = (isXml(text) ? readXmlCollection : readTextCollection)(text, (count) => {
    if (count > MAX_LEVELS)
      throw new InputError(`the file has more than ${withCommas(MAX_LEVELS)} levels`, 'split it');
  });
  if (entries.length > 0) return entries;
  const mend = isXml(text)
    ? 'an .slc file has a <Level> for each, with an <L> for each row'
    : 'draw one with # for walls, @ for a robot, $ for a crate and . for a goal';
  throw new InputError('there is no Sokoban level here', mend, { line: 1 });
}

export function titleOf({ title }: Entry, index: number): string {
  return shortened(title ?? `Level ${index + 1}`, 200);
}
