import type { WrittenStep } from './scenario-text.ts';

/** A paragraph of a cell. */
export interface Phrase {
  readonly text: string;
  /** Some documents say who acts by italics and underlining. */
  readonly style?: 'italic' | 'underline';
  /** Others say it in a column of actors, or in a header such as "Expected (client)". */
  readonly about?: string;
  /** Its number in a list, which is no part of `text`. */
  readonly item?: number;
}

/** One row of a manual test case. Each cell is a list of paragraphs. */
export interface ManualRow {
  readonly actions: readonly Phrase[];
  readonly inputs: readonly Phrase[];
  readonly outputs: readonly Phrase[];
}

/** How a lab reads the language of manual test cases. */
export interface Phrasebook {
  /** Whether a sentence can only be about this lab. "Quit" could be about any program. */
  recognises(sentence: string): boolean;
  /** Whether it understands a sentence as an expectation. */
  isCheck(sentence: string): boolean;
  /** The steps of each row. A sentence that is not understood stays, word for word, as a step. */
  translate(rows: readonly ManualRow[]): WrittenStep[][];
  /** Whether a step's text leaves the program, for "except for the last step (exiting the game)". */
  isExit(text: string): boolean;
}

/** A quotation, which is skipped, or the space after a sentence. A list's "1." ends none. */
const SENTENCE_GAP = /"[^"]*"|“[^“”]*”|(?<=[^\d\s][.!?;]|[\s-]\d{1,9}[.!?;])(\s+)/g;

export function sentencesOf(paragraph: string): string[] {
  const gaps = [...paragraph.matchAll(SENTENCE_GAP)].filter(([, gap]) => gap);
  const starts = [0, ...gaps.map(({ index }) => index)];
  return starts.map((start, at) => paragraph.slice(start, starts[at + 1]).trim()).filter(Boolean);
}
