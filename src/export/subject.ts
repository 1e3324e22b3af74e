import { viewsOf } from '../diagrams/view.ts';
import type { Drawn } from '../diagrams/view.ts';
import type { Table } from '../spec/step-definition.ts';
import type { Openable } from '../timeline/new-run.ts';
import type { Run } from '../timeline/run.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';

/** A file that only one lab can make: `export RUN --view ID -o NAME.EXTENSION`. */
export interface LabFile<Context = unknown> {
  readonly id: string;
  readonly title: string;
  readonly extensions: readonly string[];
  make(moment: Moment<Context>, extension: string): Promise<string | Uint8Array>;
}

/** A program's input, as a report states it. */
export interface StatedInput {
  readonly facts: readonly (readonly [name: string, value: string])[];
  readonly files: readonly { readonly name: string; readonly text: string }[];
}

/** The part of the lab contract that exports need. */
export interface Exportable extends Openable {
  readonly title: string;
  inputTables?(input: unknown): Table[];
  statedInput?(input: unknown): StatedInput;
  summary(context: unknown): string;
}

/** A run to export. */
export interface Subject {
  readonly lab: Exportable;
  readonly run: Run;
  readonly timeline: Timeline;
  readonly parts: Drawn & { readonly files?: readonly LabFile[] };
}

/** The view that stands for a run: its board, or else its memory. */
export const mainViewOf = ({ parts }: Pick<Subject, 'parts'>): string =>
  viewsOf(parts)[0]?.id ?? '';

/** What an export needs of the page or of the command line. */
export interface Host {
  /** One of the build's fonts or WebAssembly modules. */
  load(name: string): Promise<Uint8Array>;
  /** The user's own fonts, for glyphs that the build's lack. */
  readonly fonts: readonly Uint8Array[];
  warn(sentence: string): void;
  /** A message as its reader needs it: the page names fields where the command line names flags. */
  reworded(message: string): string;
  /** Tells the share that is done, if that is known. It throws if the user has cancelled. */
  pause(done?: number): Promise<void>;
}

export interface Series {
  readonly before: string;
  readonly after: string;
}

export interface OutputFile {
  readonly name: string;
  readonly content: string | Uint8Array | AsyncIterable<string | Uint8Array>;
  /** Set where the export may have other pictures, each named with a number between these parts. */
  readonly series?: Series;
}
