import type { Listing } from '../../machines/kit/listing.ts';
import type { Header, SourcePlace } from './trace.ts';

const MOST_LISTED_LINES = 3000;

/** What steps and breakpoints call a line: its number in the first file, and `file:number` in another. */
export function lineId({ files }: Pick<Header, 'files'>, { file, line }: SourcePlace): string {
  return file === files[0]?.name ? String(line) : `${file}:${line}`;
}

export function placeOfLine({ files }: Pick<Header, 'files'>, id: string): SourcePlace {
  const colon = id.lastIndexOf(':');
  const file = colon < 0 ? (files[0]?.name ?? '') : id.slice(0, colon);
  return { file, line: Number(id.slice(colon + 1)) };
}

/** Each file's lines, by the file's name. */
export function listingOf(trace: Pick<Header, 'files'>): Listing {
  return Object.fromEntries(
    trace.files.map(({ name: file, text: whole }) => {
      const lines = whole.split('\n');
      return [
        file,
        lines.length <= MOST_LISTED_LINES
          ? lines.map((text, index) => ({ id: lineId(trace, { file, line: index + 1 }), text }))
          : [{ text: 'This is too long to list.' }],
      ];
    }),
  );
}
