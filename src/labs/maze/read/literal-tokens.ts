import { joined } from '../../../text/patterns.ts';

/** A piece of Java, C, Python or JSON source. Commas, white space and comments are left out. */
export interface Token {
  readonly kind: 'open' | 'close' | 'string' | 'word' | 'other';
  readonly text: string;
  readonly offset: number;
}

/** A comment; or, each in its group, an opening bracket, a closing one, a string, a word and any other sign. */
const TOKEN = joined(
  [
    /\/\/.*|\/\*[^]{0,5000}?\*\/|#.*/,
    /([[({])/,
    /([\])}])/,
    /("""[^]*?"""|'''[^]*?'''|`[^`]*`|"[^"\n]*"|'[^'\n]*')/,
    /(-?[\w.]+(?:[+-]\d+)?)/,
    /([^\s,])/,
  ],
  'g',
  '|',
);

export function* tokensOf(source: string): Generator<Token> {
  for (const match of source.matchAll(TOKEN)) {
    const [text, open, close, string, word, other] = match;
    const kind = open ? 'open' : close ? 'close' : string ? 'string' : word ? 'word' : 'other';
    if (kind !== 'other' || other) yield { kind, text, offset: match.index };
  }
}

/** What a string token holds, with `\u2588` and `\n` read as the characters they stand for. */
export function contentOf({ text }: Token): string {
  const quotes = /^("""|''')./s.test(text) ? 3 : 1;
  return text
    .slice(quotes, -quotes)
    .replace(/^\\\n/, '\n')
    .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll('\\n', '\n');
}
