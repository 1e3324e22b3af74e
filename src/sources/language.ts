import type { SourceFile } from '../trace/trace.ts';
import type { Reader } from './declarations.ts';

/** What a source says of other files. */
export interface Mentions {
  /** For each import of the program's own, the files that it may mean, the likeliest first. */
  readonly imports: readonly (readonly string[])[];
  /** Its other strings, any of which may name a data file. */
  readonly strings: readonly string[];
}

export type LanguageId = 'javascript';

/** All that this folder must know of a language. */
export interface Language {
  readonly id: LanguageId;
  readonly title: string;
  isSource(name: string): boolean;
  /** False for a test, or for a tool's settings. */
  mayStart(file: SourceFile): boolean;
  mentionsIn(file: SourceFile): Mentions;
  /** The files that a tool made from the others. */
  generatedAmong(names: readonly string[]): string[];
  /** Where the project's own settings say that it starts, the likeliest first. */
  statedMains(files: readonly SourceFile[]): string[];
  reader(): Promise<Reader>;
}
