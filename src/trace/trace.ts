import * as z from 'zod/mini';
import { fault } from './fault.ts';

const names = z.array(z.string());

export const sourceFile = z.object({ name: z.string(), text: z.string() });

/** The code uses `index` to index `list`. Each is a variable, then fields; `*` is any item. */
const marker = z.object({ list: names, index: names });

/** A function, a method or a constructor; or the top-level code of a file. */
const routine = z.object({
  name: z.string(),
  /** Its class in the class model: for a function that is no method, its file. */
  owner: z.string(),
  /** How each argument is shown, with `${name}` for a variable's value: `{x: ${x}}`. */
  parameters: names,
  markers: z.array(marker),
  /** Set where a trace knows no objects, and only who is called. */
  lifeline: z.optional(z.string()),
});

const type = z.object({
  name: z.string(),
  /** A `scope` holds the variables that closures keep, and a `module` a file's top-level ones. */
  kind: z.enum(['object', 'list', 'map', 'set', 'function', 'scope', 'module', 'frame']),
  /** What its contents are written between, where that is not its kind's own: `()` for a tuple. */
  brackets: z.optional(z.string()),
});

/** How a language writes the values that JSON has, and names of several words. */
const spelling = z.object({
  null: z.string(),
  true: z.string(),
  false: z.string(),
  quote: z.enum(['"', "'"]),
  isSnakeCase: z.optional(z.boolean()),
});

/** A class that has no source to be read from. */
export const outline = z.object({
  name: z.string(),
  parent: z.optional(z.string()),
  fields: names,
  methods: z.array(z.object({ name: z.string(), parameters: names })),
});

export const header = z.object({
  /** `code` was recorded as it ran. A `log` is what another program printed or sent. */
  kind: z.enum(['code', 'log']),
  /** The first is where the program starts. */
  files: z.array(sourceFile),
  /** File, line and column. The first is nowhere, and has line 0. */
  places: z.array(z.tuple([z.int(), z.int(), z.int()])),
  routines: z.array(routine),
  types: z.array(type),
  /** Without it, values are written as JSON writes them. */
  spelling: z.optional(spelling),
  outlines: z.optional(z.array(outline)),
  /** The events that are steps. The run has one more, for its end. */
  steps: z.int(),
  status: z.enum(['done', 'waiting', 'limit']),
  exitCode: z.optional(z.int()),
  fault: z.optional(fault),
});

export type SourceFile = z.infer<typeof sourceFile>;
export type Marker = z.infer<typeof marker>;
export type Routine = z.infer<typeof routine>;
export type Type = z.infer<typeof type>;
export type Spelling = z.infer<typeof spelling>;
export type ClassOutline = z.infer<typeof outline>;
export type Header = z.infer<typeof header>;

/** All that a program did, in any language. A run holds this, so opening a run never executes code. */
export interface Trace extends Header {
  /** Each is a packed list of events. */
  readonly chunks: readonly string[];
  /** The files that the program wrote, or with no text removed. They are for tests, and no run saves them. */
  readonly written?: readonly { readonly name: string; readonly text?: string }[];
}

export interface SourcePlace {
  readonly file: string;
  readonly line: number;
}

export function placeIn(
  { places, files }: Pick<Header, 'places' | 'files'>,
  place: number,
): SourcePlace | undefined {
  const [file = 0, line = 0] = places[place] ?? [];
  return line > 0 ? { file: files[file]?.name ?? '', line } : undefined;
}
