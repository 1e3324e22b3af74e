import { List, OrderedMap } from 'immutable';
import type { Stack } from '../../machines/kit/stack.ts';
import { Vector } from '../../machines/kit/vector.ts';
import type { MemoryEvent, Packed } from './events.ts';
import { JSON_SPELLING } from './spelling.ts';
import type { Marker, Routine, SourcePlace, Spelling, Type } from './trace.ts';

/** A primitive or a reference. `text` is a primitive that JSON lacks, in its language's spelling. */
export type Datum = string | number | boolean | null | Reference | Spelled;

export interface Spelled {
  readonly text: string;
  /** Set for a number, such as `1.0`. */
  readonly number?: number;
}

export interface Reference {
  readonly ref: number;
}

/** A variable, a field or an item. */
export interface Cell {
  readonly value: Datum;
  /** The step at which its latest write shows. */
  readonly step: number;
}

/** An entry of a map. In a set, the value is the key. */
export interface Entry extends Cell {
  readonly key: Datum;
}

/** An object, or the variables of a frame. It is the same object until something in it changes. */
export interface Thing {
  readonly id: number;
  readonly type: Type;
  /** Counts the objects of its type from 1. */
  readonly serial: number;
  /** The steps at which it first shows, and at which it last changed. */
  readonly born: number;
  readonly changed: number;
  readonly fields: OrderedMap<string, Cell>;
  readonly items: List<Cell>;
  /** By `entryKey`. */
  readonly entries: OrderedMap<string, Entry>;
  /** The cell that was written last, around which a large thing is folded. */
  readonly latest?: Address;
  /** Set for a frame. */
  readonly call?: { readonly routine: Routine; readonly receiver: number };
}

/** An open call. Its variables are the fields of the thing with its id. */
export interface Frame {
  readonly id: number;
  readonly routine: Routine;
  readonly place: SourcePlace | undefined;
}

/** Names a cell of a thing. Without `key`, it names all of the thing. */
export interface Address {
  readonly id: number;
  readonly part?: 'fields' | 'items' | 'entries';
  readonly key?: string | number;
}

export interface Edit {
  readonly before: Thing;
  readonly after: Thing;
  readonly event: MemoryEvent;
}

/** A program's memory at one step. It shares all that did not change with the step before. */
export interface Memory {
  readonly step: number;
  /** By id. It may hold objects that the program can no longer reach. */
  readonly things: Vector<Thing | undefined>;
  /** The things whose fields are global, the latest on top. */
  readonly roots: Stack<number>;
  readonly frames: Stack<Frame>;
  readonly depth: number;
  /** Where the top-level code stands. */
  readonly place: SourcePlace | undefined;
  /** Those of the top-level code, which has no frame. */
  readonly markers: readonly Marker[];
  /** What this step wrote or removed, in order; of a great many, the first. */
  readonly written: readonly Address[];
  /** Each thing that this step changed, before and after, for watches. */
  readonly edits: Stack<Edit>;
  /** The call that this step ends or pauses, which is no longer among `frames`. */
  readonly leaving?: {
    readonly frame: Frame;
    /** Its variables are the fields. */
    readonly thing: Thing | undefined;
    readonly how: 'return' | 'throw' | 'pause';
    readonly value: Datum | undefined;
  };
  /** By id: the object of its own type that was last made to refer to it, as a node's parent is. */
  readonly referrers: Vector<number>;
  readonly types: readonly Type[];
  readonly spelling: Spelling;
  /** How many objects of each type there have been. */
  readonly serials: Vector<number>;
  /** Set once the recorder has stopped following the memory. Only the calls are then true. */
  readonly isBlind: boolean;
}

export const NO_MEMORY: Memory = {
  step: 0,
  things: Vector.EMPTY,
  roots: null,
  frames: null,
  depth: 0,
  place: undefined,
  markers: [],
  written: [],
  edits: null,
  referrers: Vector.EMPTY,
  types: [],
  spelling: JSON_SPELLING,
  serials: Vector.EMPTY,
  isBlind: false,
};

export const NO_FIELDS: Thing['fields'] = OrderedMap();
export const NO_ITEMS: Thing['items'] = List();
export const NO_ENTRIES: Thing['entries'] = OrderedMap();

export const isReference = (value: Datum | undefined): value is Reference =>
  typeof value === 'object' && value !== null && 'ref' in value;

export function datumOf(packed: Packed): Datum {
  if (typeof packed !== 'object' || packed === null) return packed;
  const [first, number] = packed;
  if (typeof first === 'number') return { ref: first };
  return number === undefined ? { text: first } : { text: first, number };
}

export const entryKey = (key: Datum): string => JSON.stringify(key);

export function isSame(one: Datum | undefined, other: Datum | undefined): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  return entryKey(one) === entryKey(other);
}

export function cellAt({ things }: Memory, { id, part, key }: Address): Cell | undefined {
  const thing = things.get(id);
  if (part === 'items') return thing?.items.get(Number(key));
  return part && thing?.[part].get(String(key));
}
