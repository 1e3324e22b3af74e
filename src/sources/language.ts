import type { SourceFile } from '../trace/trace.ts';
import type { Reader } from './declarations.ts';

/** What a source says of other files. */
export interface Mentions {
  /** For each import of the program's own, the files that it may mean, the likeliest first. */
  readonly imports: readonly (readonly string[])[];
  /** Its other strings, any of which may name a data file. */
  readonly strings: readonly string[];
  /** For a source in a package, the folder that holds the outermost package. */
  readonly home?: string;
  /** The folders outside the sources' own where the tools of the language keep data files and libraries. */
  readonly surroundings?: readonly string[];
}

/** For a language in which an import alone does not tell its file. */
export interface Around {
  sourcesIn(this: void, folder: string): readonly SourceFile[];
  /** The folder in which the program starts, if that is known. */
  readonly start?: string;
}

export type LanguageId = 'javascript' | 'java' | 'python';

/** All that this folder must know of a language. */
export interface Language {
  readonly id: LanguageId;
  readonly title: string;
  isSource(name: string): boolean;
  /** A test that needs a framework, and so is left out of a program. */
  isTest?(file: SourceFile): boolean;
  /** False for a tool's settings, or where there is nothing to run. */
  mayStart(file: SourceFile): boolean;
  /** What makes one start likelier than another, the weightiest first. */
  readonly signsOfStart?: readonly ((file: SourceFile) => boolean)[];
  /** What the language calls a source, beside its file's name: its classes, or its module. */
  aliasesOf?(file: SourceFile): string[];
  mentionsIn(this: void, file: SourceFile, around: Around): Mentions;
  /** The files that a tool made from the others, or keeps for itself. */
  generatedAmong(names: readonly string[]): string[];
  /** Where the project's own settings say that it starts, the likeliest first. */
  statedMains(files: readonly SourceFile[]): string[];
  reader(): Promise<Reader>;
}
