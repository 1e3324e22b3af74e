/** A line of a listing. Steps and breakpoints name it by `id`, the same in every language. */
export interface ListingLine {
  readonly id?: string;
  readonly text: string;
}

/** The same algorithm in one or more languages, by the language's name. */
export type Listing = Readonly<Record<string, readonly ListingLine[]>>;

/** Reads lines written as `id | text`. A line with nothing before the bar is never current. */
export function listingLines(source: string): ListingLine[] {
  return source
    .split('\n')
    .filter((line) => line.includes('|'))
    .map((line) => {
      const bar = line.indexOf('|');
      return { id: line.slice(0, bar).trim() || undefined, text: line.slice(bar + 2) };
    });
}

/**
 * A piece of a line as the sound code has it, and as a classic bug has it. A line break adds a line.
 * It changes every line that has the piece, unless it names one by its id.
 */
export type Edit = readonly [sound: string | RegExp, faulty: string, id?: string];

/** The listing of a program with a bug in it. Every line keeps its id. */
export function edited(listing: Listing, edits: readonly Edit[] = []): Listing {
  const edit = ({ id, text }: ListingLine): ListingLine[] =>
    edits
      .filter(([, , only = id]) => only === id)
      .reduce((line, [sound, faulty]) => line.replace(sound, faulty), text)
      .split('\n')
      .map((line, index) => ({ id: index === 0 ? id : undefined, text: line }));
  return Object.fromEntries(
    Object.entries(listing).map(([language, lines]) => [language, lines.flatMap(edit)]),
  );
}

/** The edit of a bug that leaves a statement out. */
export function leftOut(statement: string): Edit {
  return [statement, `// ${statement}`];
}
