/** How each sign may be written. */
const SPELLINGS = {
  '=': ['=', '==', '===', 'is', 'equals'],
  '!=': ['!=', '!==', '<>', '≠', 'is not'],
  '<': ['<'],
  '<=': ['<=', '≤'],
  '>': ['>'],
  '>=': ['>=', '≥'],
  contains: ['contains'],
  and: ['and', '&&', '&'],
  or: ['or', '||', '|'],
  not: ['not', '!'],
  '(': ['('],
  ')': [')'],
} as const;

export type Sign = keyof typeof SPELLINGS;

/** A sign, or with none, all the words between two signs: a name or a value. */
export interface Token {
  readonly sign: Sign | undefined;
  readonly text: string;
}

const SIGNS = new Map<string, Sign>(
  Object.entries(SPELLINGS).flatMap(([sign, ways]) => ways.map((way) => [way, sign as Sign])),
);
const QUOTED = /"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’/;
const SQUARE = /\( *(?:x *)?-?\d+ *, *(?:y *)?-?\d+ *\)/;
const WORD = /[^\s()=!<>≠≤≥&|]+/;
const WORD_ENDS = /(?![^\s()=!<>≠≤≥&|])/.source;

/** Matches any of some texts, the longest first, and never just the start of a word. */
function anyOf(texts: Iterable<string>): string[] {
  return [...texts]
    .sort((one, other) => other.length - one.length)
    .map(
      (text) =>
        text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') +
        (/[()=!<>≠≤≥&|]$/.test(text) ? '' : WORD_ENDS),
    );
}

/** Cuts a condition up. A name among `names` stays whole, even `Tom and Jo (2).hp`. */
export function tokensOf(condition: string, names: readonly string[]): Token[] {
  const whole = anyOf(names.filter(Boolean));
  const pieces = [
    QUOTED.source,
    SQUARE.source,
    ...whole,
    ...anyOf(SIGNS.keys()),
    WORD.source,
    '\\S',
  ];
  const tokens: Token[] = [];
  let start = 0;
  for (const { 0: text, index } of condition.matchAll(new RegExp(pieces.join('|'), 'gi'))) {
    const sign = SIGNS.get(text.toLowerCase());
    const goesOn = !sign && tokens.length > 0 && !tokens.at(-1)?.sign;
    if (goesOn) tokens.pop();
    else start = index;
    tokens.push({ sign, text: condition.slice(start, index + text.length) });
  }
  return tokens;
}
