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
