import type { ClassModel } from '../../sources/class-model.ts';
import type { LanguageId } from '../../sources/language.ts';
import type { Parsed } from '../../sources/syntax.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Opened } from '../world.ts';

/** One execution that a scenario asks for. */
export interface Take {
  readonly files: readonly SourceFile[];
  readonly main: string;
  /** The sources that are not the program's own: the scenario's script, and its helpers. */
  readonly added: readonly string[];
  readonly args: readonly string[];
  readonly typed: readonly string[];
  readonly isInputEnded: boolean;
  readonly seed: number | undefined;
  readonly maxSteps: number;
}

export interface Recording {
  readonly opened: Opened;
  readonly trace: Trace;
}

/** A user's program, as scenarios see it. */
export interface Tested {
  readonly language: LanguageId;
  readonly files: readonly SourceFile[];
  /** The phrase file's own sources, which only a scenario's code can use. */
  readonly helpers: readonly SourceFile[];
  /** Throws where the program has no start, or where that is in doubt. */
  main(): string;
  classes(): Promise<ClassModel>;
  /** The lines that scenarios have reached so far, each as `file:line`. */
  readonly reached: Set<string>;
  /** A text's syntax in the program's language, whatever its names mean. */
  parse(text: string): Promise<Parsed>;
  record(take: Take): Promise<Recording>;
}

/** A step that says nothing of the program, right or wrong. A marker gives it no mark. */
export class Unjudged extends Error {}
