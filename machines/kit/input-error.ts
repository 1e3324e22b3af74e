/** Where something stands in a text file. Lines and columns count from 1. */
export interface Place {
  /** Set where the input has several files. */
  readonly file?: string;
  readonly line: number;
  readonly column?: number;
}

/** A fault in what the user gave us: what is wrong, how to mend it, and where. */
export class InputError extends Error {
  readonly problem: string;
  readonly mend: string;
  readonly place: Place | undefined;

  constructor(problem: string, mend: string, place?: Place) {
    super(`${problem}; ${mend}`);
    this.name = 'InputError';
    this.problem = problem;
    this.mend = mend;
    this.place = place;
  }

  /** The error as `file:line:column: what is wrong; how to mend it`. */
  inFile(file: string): string {
    const place = this.place ? `:${this.place.line}:${this.place.column ?? 1}` : '';
    return `${file}${place}: ${this.message}`;
  }
}

/** The line and column of a character offset in text whose lines end in `\n`. */
export function placeOf(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
