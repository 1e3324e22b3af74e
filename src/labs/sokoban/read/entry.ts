import type { InputError } from '../../../../machines/kit/input-error.ts';

export interface SourceLine {
  readonly text: string;
  /** Its number in the file, and the number of characters that stand before `text` in it. */
  readonly line: number;
  readonly indent?: number;
}

export interface StoredMoves {
  readonly title: string;
  readonly moves: string;
}

/** One level of a collection, found but not yet checked: a broken one spoils no other. */
export interface Entry {
  readonly title: string | undefined;
  readonly line: number;
  readonly rows: readonly SourceLine[];
  readonly solutions: readonly StoredMoves[];
  /** Set where the file itself shows that the level is not whole. */
  readonly fault?: InputError;
}
