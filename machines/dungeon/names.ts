const FILLER = new Set('a an the to at of my some please around towards'.split(' '));

/** The words that count, in lower case and without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC');
  return plain.split(/[^\p{L}\p{M}\p{N}\p{So}]+/u).filter((word) => word && !FILLER.has(word));
}

/** Two names are the same to the parser if their keys are equal. */
export function keyOf(name: string): string {
  return wordsOf(name).join(' ');
}

export interface Named {
  readonly name: string;
}

/** The things with just this name, or else all whose names have every word of it. */
export function matching<Thing extends Named>(name: string, things: readonly Thing[]): Thing[] {
  const wanted = wordsOf(name);
  if (wanted.length === 0) return [];
  const partial = things.filter((thing) => {
    const words = wordsOf(thing.name);
    return wanted.every((word) => words.includes(word));
  });
  const exact = partial.filter((thing) => keyOf(thing.name) === wanted.join(' '));
  return exact.length > 0 ? exact : partial;
}

/** `the lantern`, but not `the The Crown`. */
export function the({ name }: Named): string {
  return /^(the|an?) /i.test(name) ? name : `the ${name}`;
}
