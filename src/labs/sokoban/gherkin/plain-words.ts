const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const COMPOUND = new RegExp(
  `\\b(${TENS.join('|')})(?:[- ](${UNITS.slice(1, 10).join('|')}))?\\b`,
  'g',
);
const UNIT = new RegExp(`\\b(${UNITS.join('|')})\\b`, 'g');

/** In order: each rule sees what those before it have left. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/\bonce (more|again)\b|\bonce\b/g, '1 times'],
  [/\btwice\b/g, '2 times'],
  [/\bthrice\b/g, '3 times'],
  [/\b(\d+) ?(?:more times?|times?|x)\b|\bx ?(\d+)\b/g, '$1$2 times'],
  [/\b(space|square|cell|tile|step)s?\b/g, 'spaces'],
  [/\b(a single|a) spaces\b/g, '1 spaces'],
  [/\b(crate|box|block)\b/g, 'crate'],
  [/\bplayer ?(\d)/g, 'player$1'],
  [/\b(the )?host's robot\b/g, "player1's robot"],
  [/\b(the )?client's robot\b/g, "player2's robot"],
  [/\b(up|down|left|right)wards?\b/g, '$1'],
  [/\b(?:to|towards) the (left|right)\b/g, '$1'],
  [/\b(the|a|an|now|should|will|then|also|directional|direction|arrow)\b/g, ''],
  [/\s+/g, ' '],
];

/** A sentence in few words: small letters, digits for numbers, one word for each thing, no articles. */
export function plainWords(sentence: string): string {
  const small = sentence
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .replace(/[“”"]|^\s*(\d+[.)]|[-•*])\s+/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[.!;: ]{1,9}$/, '')
    .replace(COMPOUND, (_, tens: string, unit?: string) =>
      String(20 + 10 * TENS.indexOf(tens) + UNITS.indexOf(unit ?? 'zero')),
    )
    .replace(UNIT, (unit) => String(UNITS.indexOf(unit)));
  return SYNONYMS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), small).trim();
}
