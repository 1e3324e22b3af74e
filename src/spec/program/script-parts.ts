import type { SourceFile } from '../../trace/trace.ts';

/** The script's own variables, which its steps read back from the recorded memory. */
export const ACTUAL = '_actual';
export const EXPECTED = '_expected';
export const THROWN = '_thrown';

export interface Used {
  readonly file: SourceFile;
  readonly names: readonly string[];
}

/** What stands around a scenario's code. The foot must make a step. */
export interface Surround {
  readonly name: string;
  readonly head: readonly string[];
  readonly indent: string;
  readonly foot: readonly string[];
}

/** How a scenario's code is made a source of one language. */
export interface Dialect {
  /** What a source declares for a scenario to use. */
  namesIn(file: SourceFile): string[];
  /** `free` gives a name that no source has, and `home` is the folder that the program starts in, with its `/`. */
  surround(used: readonly Used[], free: (stem: string) => string, home: string): Surround;
  statement(code: string): string;
  /** Leaves in THROWN what the code throws, or else null. What is not of `type` is not caught. */
  attempt(code: string, type: string | undefined): string;
  /** The nodes of its syntax tree that make a step whenever they run. */
  readonly statements: readonly string[];
}

export const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
