import { shortened } from '../../../machines/kit/words.ts';
import { entryKey, isReference } from '../../trace/memory.ts';
import type { Address, Cell, Datum, Entry, Memory, Thing } from '../../trace/memory.ts';
import { valuesIn } from '../../trace/scopes.ts';
import { nameOf, primitiveText, show } from '../../trace/show.ts';

const MOST_SPELLED = { parts: 4, letters: 20 };

export type Part = NonNullable<Address['part']>;

/** A cell, with where it is and what it is called there. */
export interface Spot {
  readonly thing: Thing;
  readonly part: Part;
  readonly key: string | number;
  readonly label: string;
  readonly cell: Cell;
}

/** Stands for cells that are folded away. Of several among keyed cells, the first counts them all. */
export interface Gap {
  readonly more: number;
}

export const isSpot = (one: Spot | Gap): one is Spot => 'cell' in one;

export const sizeOf = ({ fields, items, entries }: Thing): number =>
  fields.size + items.size + entries.size;

export const thingAt = ({ things }: Memory, value: Datum | undefined): Thing | undefined =>
  isReference(value) ? things.get(value.ref) : undefined;

/** How many objects of its type there have been. */
export const madeOf = ({ serials, types }: Memory, { type }: Thing): number =>
  serials.get(types.indexOf(type)) ?? 0;

/** An object of no class, which a program may use as a record or as a map. */
export const isPlain = ({ type }: Thing): boolean =>
  type.kind === 'object' && type.name === 'Object';

export const isCollection = ({ type }: Thing): boolean =>
  type.kind === 'list' || type.kind === 'map' || type.kind === 'set';

/** A primitive as it is written, and an object by its name. */
export function textOf(memory: Memory, value: Datum): string {
  if (!isReference(value))
    return primitiveText(memory, typeof value === 'string' ? shortened(value, 60) : value);
  const thing = thingAt(memory, value);
  return thing ? nameOf(thing) : '?';
}

/** All that a collection holds, if that is a few short primitives. */
export function spelledOut(memory: Memory, value: Datum): string | undefined {
  const thing = thingAt(memory, value);
  if (!thing || !isCollection(thing) || sizeOf(thing) > MOST_SPELLED.parts) return undefined;
  const text = show(memory, value, 1);
  return text.length > MOST_SPELLED.letters || [...valuesIn(thing)].some(isReference)
    ? undefined
    : text;
}

export function fieldSpot(thing: Thing, key: string): Spot | undefined {
  const cell = thing.fields.get(key);
  return cell && { thing, part: 'fields', key, label: shortened(key, 60), cell };
}

export function itemSpot(thing: Thing, key: number): Spot | undefined {
  const cell = key >= 0 ? thing.items.get(key) : undefined;
  return cell && { thing, part: 'items', key, label: String(key), cell };
}

function entrySpot(memory: Memory, thing: Thing, key: string): Spot | undefined {
  const cell = thing.entries.get(key);
  const label = cell && thing.type.kind === 'map' ? textOf(memory, cell.key) : '';
  return cell && { thing, part: 'entries', key, label, cell };
}

/** What the program would index a thing with to get a cell. */
export const keyOf = ({ part, key, cell }: Spot): Datum =>
  part === 'entries' ? (cell as Entry).key : key;

/** The cell that `thing[key]` means. */
export function spotAt(memory: Memory, thing: Thing, key: Datum): Spot | undefined {
  if (thing.type.kind === 'list')
    return Number.isInteger(key) ? itemSpot(thing, key as number) : undefined;
  if (isCollection(thing)) return entrySpot(memory, thing, entryKey(key));
  return typeof key === 'object' ? undefined : fieldSpot(thing, String(key));
}

/** The first of a collection's contents, or of an object's fields. */
export function firstSpots(memory: Memory, thing: Thing, most: number): Spot[] {
  const spots: (Spot | undefined)[] = [];
  if (thing.type.kind === 'list')
    for (let index = 0; index < Math.min(most, thing.items.size); index += 1)
      spots.push(itemSpot(thing, index));
  else if (isCollection(thing))
    thing.entries.forEach((_, key) => spots.push(entrySpot(memory, thing, key)) < most);
  else thing.fields.forEach((_, key) => spots.push(fieldSpot(thing, key)) < most);
  return spots as Spot[];
}
