import * as z from 'zod/mini';
import { portableRun } from '../../timeline/run-file.ts';

const text = z.string();
const code = z.object({ name: text, text });

/** What the page keeps, by kind. All of these are read as it starts. */
export const SHELF_SHAPES = {
  /**
   * A piece of the user's work, as the first screen lists it. `at` is when it last changed, and so
   * tells its versions apart. One with `expires` is not listed, and is deleted after that time.
   */
  work: z.object({
    lab: text,
    title: text,
    at: z.number(),
    file: z.optional(text),
    expires: z.optional(z.number()),
  }),
  /** `run` and `past` are digests: of the run without its events, and of the `events` before the step. */
  bookmark: z.object({ run: text, events: z.int(), past: text, step: z.int(), note: text }),
  breakpoints: z.array(
    z.union([
      z.object({ kind: z.literal('line'), line: text }),
      z.object({ kind: z.literal('square'), square: z.readonly(z.tuple([z.int(), z.int()])) }),
      z.object({ kind: z.literal('depth'), depth: z.int() }),
      z.object({
        kind: z.literal('watch'),
        owner: text,
        serial: z.int(),
        key: z.union([text, z.int()]),
        label: text,
      }),
    ]),
  ),
  answer: z.object({
    at: text,
    lab: text,
    run: text,
    mode: text,
    step: z.number(),
    prompt: text,
    chosen: text,
    answer: text,
  }),
  /** One that `isReceived` came in a link and has not been edited here, so a later link may replace it. */
  lesson: z.object({ text, isReceived: z.optional(z.boolean()) }),
  /** The user's own code, by lab. */
  program: code,
  /** The user's own features, and the bundled ones that they have edited, under the bundled name. */
  draft: code,
  pin: z.object({
    run: portableRun,
    request: z.catchall(z.object({ view: text }), z.optional(z.union([text, z.boolean()]))),
    caption: text,
    order: z.number(),
  }),
  /**
   * All that the latest test results were reached on. Without `text`, a file is as it was bundled,
   * and code is the starter.
   */
  trial: z.object({
    files: z.array(z.object({ id: text, name: text, text: z.optional(text) })),
    tags: z.optional(text),
    line: z.optional(z.int()),
    code: z.optional(z.object({ lab: text, name: text, text: z.optional(text) })),
    /** The user's program, with the version of their work that it was, and its phrase file. */
    program: z.optional(
      z.object({
        name: text,
        files: z.array(code),
        main: z.optional(text),
        work: z.optional(z.object({ id: text, at: z.number() })),
        phrases: z.optional(z.object({ id: text, name: text, text })),
      }),
    ),
    huntsBugs: z.optional(z.boolean()),
  }),
  /** How a lab's `program` did over many games, with the text that it had then. */
  grade: z.object({ code: text, said: text }),
  /** The percentages that a set of panes was dragged to, by pane. */
  sizes: z.record(text, z.number()),
  setting: z.union([text, z.number(), z.boolean()]),
  /** What a lab's own panel asked to be remembered. The panel checks its shape. */
  memory: z.unknown(),
};

/** What may be large, and is read only when it is opened. */
export const BULK_SHAPES = {
  /** Under the id of its `work`. The runs are packed. */
  contents: z.object({ run: text, futures: z.array(text) }),
  /** Under the same id: its draft. It is apart, so that a key press does not write a long run again. */
  edits: z.unknown(),
  /** The text of a file that holds many inputs. */
  file: text,
};

export const SHAPES = { ...SHELF_SHAPES, ...BULK_SHAPES };

export type Kind = keyof typeof SHAPES;
export type ShelfKind = keyof typeof SHELF_SHAPES;
export type BulkKind = keyof typeof BULK_SHAPES;
export type Item<Of extends Kind> = z.infer<(typeof SHAPES)[Of]>;

/** Adds or replaces an item; `undefined` removes it. */
export type Change = {
  [Of in Kind]: { readonly kind: Of; readonly id: string; readonly item: Item<Of> | undefined };
}[Kind];

export const isBulk = (kind: string): kind is BulkKind => Object.hasOwn(BULK_SHAPES, kind);

export const keyOf = ({ kind, id }: { kind: Kind; id: string }): string => `${kind}:${id}`;

let made = 0;

/** Ids sort by when they were made. */
export function newId(): string {
  const count = (made++).toString(36).padStart(3, '0');
  return `${Date.now().toString(36)}-${count}${Math.random().toString(36).slice(2, 6)}`;
}
