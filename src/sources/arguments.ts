import { InputError } from '../../machines/kit/input-error.ts';

const QUOTED = /"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]/g;
const WORD = new RegExp(`(?:${QUOTED.source}|[^\\s"'“”])+`, 'g');

/** The words of a command line. A backslash is plain, as in a Windows path, and a phone's curled quotes count. */
export function argumentsIn(text: string): string[] {
  if (text.replace(WORD, '').trim() !== '')
    throw new InputError(
      'a quote in the arguments is not closed',
      'close it, or put it inside quotes of the other kind',
    );
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2$3'));
}

export function argumentsText(words: readonly string[]): string {
  const quoted = (word: string): string => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[^\s"'“”]+$/.test(word) ? word : quoted(word))).join(' ');
}
