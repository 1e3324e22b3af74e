import type { WrittenStep } from './scenario-text.ts';

/** A piece of a cell's text. Some documents say who acts by italics and underlining. */
export interface Phrase {
  readonly text: string;
  readonly style?: 'italic' | 'underline';
}

/** One row of a manual test case. Each cell is a list of paragraphs. */
export interface ManualRow {
  readonly actions: readonly Phrase[];
  readonly inputs: readonly Phrase[];
  readonly outputs: readonly Phrase[];
}

export interface ManualCase {
  /** "Test Case 9". */
  readonly title: string;
  readonly purpose: readonly string[];
  readonly requirements: readonly string[];
  /** The paragraphs that say what to do before the table. */
  readonly procedure: readonly string[];
  readonly rows: readonly ManualRow[];
}

/** How a lab reads the language of manual test cases. */
export interface Phrasebook {
  /** The steps that open a run, for a case that does not start from another's procedure. */
  readonly opening: readonly WrittenStep[];
  /** A row as steps. A sentence that is not understood stays, word for word, as a step. */
  translate(row: ManualRow): WrittenStep[];
  /** Whether a step's text leaves the program, for "except for the last step (exiting the game)". */
  isExit(text: string): boolean;
}
