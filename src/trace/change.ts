import { is, List, OrderedMap } from 'immutable';
import { push } from '../../machines/kit/stack.ts';
import type { MemoryEvent, Packed, Pairs } from './events.ts';
import { datumOf, entryKey, isSame, NO_ENTRIES, NO_FIELDS, NO_ITEMS } from './memory.ts';
import type { Address, Cell, Entry, Memory, Thing } from './memory.ts';
import type { Type } from './trace.ts';

/** The memory of the step that is being made. */
export type Draft = { -readonly [Part in keyof Memory]: Memory[Part] } & { written: Address[] };

const MOST_WRITTEN = 64;
const HOLE = { text: 'empty' };

/** Written out, since a spread costs ten times as much, and this runs at every step. */
export function draftAfter(before: Memory): Draft {
  return {
    step: before.step + 1,
    things: before.things,
    roots: before.roots,
    frames: before.frames,
    depth: before.depth,
    place: before.place,
    markers: before.markers,
    referrers: before.referrers,
    types: before.types,
    spelling: before.spelling,
    serials: before.serials,
    isBlind: before.isBlind,
    written: [],
    edits: null,
    leaving: undefined,
  };
}

export function newThing({ step }: Draft, id: number, type: Type, serial: number): Thing {
  const [fields, items, entries] = [NO_FIELDS, NO_ITEMS, NO_ENTRIES];
  // Things that all have the same parts are quick to read.
  const [latest, call] = [undefined, undefined];
  return { id, type, serial, born: step, changed: step, fields, items, entries, latest, call };
}

/** Cells that keep their value keep their step too. */
function cellOf<Kind extends Cell>(was: Kind | undefined, now: Kind): Kind {
  return was && isSame(was.value, now.value) ? was : now;
}

export function fieldsOf(pairs: Pairs, step: number, was = NO_FIELDS): Thing['fields'] {
  if (pairs.length === 0) return NO_FIELDS;
  return OrderedMap<string, Cell>().withMutations((fields) => {
    for (let index = 0; index < pairs.length; index += 2) {
      const name = String(pairs[index]);
      fields.set(name, cellOf(was.get(name), { value: datumOf(pairs[index + 1] ?? null), step }));
    }
  });
}

function entryOf(key: Packed, value: Packed, step: number): [string, Entry] {
  const entry = { key: datumOf(key), value: datumOf(value), step };
  return [entryKey(entry.key), entry];
}

type Contents = Partial<Pick<Thing, 'fields' | 'items' | 'entries'>>;

function filled(thing: Thing, pairs: Pairs, contents: readonly Packed[], step: number): Contents {
  const fields = fieldsOf(pairs, step, thing.fields);
  if (thing.type.kind === 'list') {
    const cells = contents.map((value, index) =>
      cellOf(thing.items.get(index), { value: datumOf(value), step }),
    );
    return { fields, items: List(cells) };
  }
  const entries: [string, Entry][] = [];
  const stride = thing.type.kind === 'map' ? 2 : 1;
  for (let index = 0; index < contents.length; index += stride) {
    const [key, entry] = entryOf(
      contents[index] ?? null,
      contents[index + stride - 1] ?? null,
      step,
    );
    entries.push([key, cellOf(thing.entries.get(key), entry)]);
  }
  return { fields, entries: OrderedMap(entries) };
}

function resized(items: Thing['items'], length: number, step: number): Thing['items'] {
  if (length <= items.size) return items.setSize(length);
  return items.concat(new Array<Cell>(length - items.size).fill({ value: HOLE, step }));
}

/** A change at either end costs what it changes, as queues and stacks need. */
function spliced(items: List<Cell>, start: number, removed: number, added: Cell[]): List<Cell> {
  if (start + removed >= items.size)
    return added.reduce((rest, cell) => rest.push(cell), items.setSize(start));
  if (start > 0) return items.slice(0, start).concat(added, items.slice(start + removed));
  return added.reduceRight((rest, cell) => rest.unshift(cell), items.slice(removed));
}

/** The parts of a thing that an event replaces, and what in it was written. */
function changed(thing: Thing, event: MemoryEvent, step: number): [Contents, Address] | undefined {
  const { id, fields, items, entries } = thing;
  switch (event[0]) {
    case 'fill': {
      const now = filled(thing, event[2], event[3], step);
      const isAsItWas =
        is(now.fields, fields) && (now.items ? is(now.items, items) : is(now.entries, entries));
      return isAsItWas ? undefined : [now, { id }];
    }
    case 'write': {
      const [, , key, value] = event;
      const cell = { value: value === undefined ? HOLE : datumOf(value), step };
      if (typeof key === 'number') {
        const room = key > items.size ? resized(items, key, step) : items;
        return [{ items: room.set(key, cell) }, { id, part: 'items', key }];
      }
      const written = value === undefined ? fields.delete(key) : fields.set(key, cell);
      return [{ fields: written }, { id, part: 'fields', key }];
    }
    case 'put': {
      const [key, entry] = entryOf(event[2], event[3] ?? null, step);
      const written = event[3] === undefined ? entries.delete(key) : entries.set(key, entry);
      return [{ entries: written }, { id, part: 'entries', key }];
    }
    case 'splice': {
      const [, , start, removed, added] = event;
      const cells = added.map((value) => ({ value: datumOf(value), step }));
      const address: Address = added.length === 1 ? { id, part: 'items', key: start } : { id };
      return [{ items: spliced(items, start, removed, cells) }, address];
    }
    case 'resize':
      return [{ items: resized(items, event[2], step) }, { id }];
  }
  return undefined;
}

function noteReferrer(draft: Draft, { id, type }: Thing, value: Packed | undefined): void {
  const target = typeof value === 'object' ? value?.[0] : undefined;
  if (typeof target !== 'number' || draft.things.get(target)?.type !== type) return;
  if (draft.referrers.get(target) !== id) draft.referrers = draft.referrers.with(target, id);
}

export function change(draft: Draft, event: MemoryEvent): void {
  const [kind, id] = event;
  if (kind === 'root') draft.roots = push(draft.roots, id);
  else if (kind === 'blind') draft.isBlind = true;
  else if (kind === 'allocate') {
    const type = draft.types[event[2]] ?? { name: '', kind: 'object' };
    const serial = (draft.serials.get(event[2]) ?? 0) + 1;
    draft.serials = draft.serials.with(event[2], serial);
    draft.things = draft.things.with(id, newThing(draft, id, type, serial));
  } else {
    const before = draft.things.get(id);
    const result = before && changed(before, event, draft.step);
    if (!result) return;
    const [contents, address] = result;
    const after: Thing = {
      id,
      type: before.type,
      serial: before.serial,
      born: before.born,
      changed: draft.step,
      fields: contents.fields ?? before.fields,
      items: contents.items ?? before.items,
      entries: contents.entries ?? before.entries,
      latest: address.part ? address : before.latest,
      call: before.call,
    };
    draft.things = draft.things.with(id, after);
    draft.edits = push(draft.edits, { before, after, event });
    if (after.type.kind === 'object' && event[0] === 'write') noteReferrer(draft, after, event[3]);
    if (after.type.kind === 'object' && event[0] === 'fill')
      for (const value of event[2]) noteReferrer(draft, after, value);
    if (before.born < draft.step && draft.written.length < MOST_WRITTEN)
      draft.written.push(address);
  }
}
