import type { SourceFile } from '../trace/trace.ts';
import type { Attribute, ClassInfo } from './class-model.ts';
import type { Syntax } from './syntax-node.ts';

export interface Field extends Attribute {
  /** It may be missing, although its type does not say so. */
  readonly isOptional?: boolean;
  /** Set where the source states it. */
  readonly multiplicity?: string;
  /** It only gives what another attribute holds, and so is no association of its own. */
  readonly isDerived?: boolean;
}

/** One box, as a reader finds it. It knows other classes only by the names that its source has for them. */
export interface Declaration extends ClassInfo {
  readonly file: string;
  /** The class that it is declared in. */
  readonly outer?: string;
  readonly attributes: readonly Field[];
  readonly parents: readonly { readonly kind: 'extends' | 'implements'; readonly name: string }[];
  /** The classes whose objects it makes, and the modules whose functions it calls. */
  readonly uses: readonly string[];
  /** The other names in it that may be of classes. */
  readonly mentions: readonly string[];
  /** Which of the program's files its own file imports. */
  readonly imports: readonly string[];
  /** Names that mean a library's classes here, even if the program has its own of those names. */
  readonly strangers?: readonly string[];
}

export interface ParsedFile extends SourceFile {
  readonly root: Syntax;
}

/** The part of reading classes that a language brings. */
export interface Reader {
  /** The build has it as `tree-sitter-GRAMMAR.wasm`. */
  readonly grammar: string;
  declarationsIn(files: readonly ParsedFile[]): Declaration[];
}
