import { isReference } from '../../trace/memory.ts';
import type { Datum, Memory, Thing } from '../../trace/memory.ts';
import { firstSpots, isCollection, isPlain, keyOf, sizeOf, textOf, thingAt } from './spots.ts';
import type { Spot } from './spots.ts';

const MOST_IN_EDGE = 4;

/** One item of a collection of neighbours. */
export interface Edge<Target> {
  readonly to: Target;
  readonly spot: Spot;
  /** Its weight, or its key among a node's children. */
  readonly label: string;
  /** The pair or the record that the item is, if it is not the neighbour itself. */
  readonly via?: Thing;
}

/** The cells of a small pair or record, such as `{to, weight}`. */
export function partsOf(memory: Memory, thing: Thing | undefined): Spot[] {
  const isSmall = thing && sizeOf(thing) <= MOST_IN_EDGE && thing.type.kind !== 'function';
  return isSmall ? firstSpots(memory, thing, MOST_IN_EDGE) : [];
}

export function labelOf(memory: Memory, values: readonly Datum[]): string {
  return values
    .filter((value) => !isReference(value))
    .map((value) => (typeof value === 'string' ? value : textOf(memory, value)))
    .join(', ');
}

export const isHolder = (thing: Thing | undefined): thing is Thing =>
  !!thing && (isCollection(thing) || isPlain(thing));

/**
 * The neighbours that a node keeps in a collection, under `field`: as items, as a map's keys or
 * values, or inside records. There are none if the collection holds anything else.
 */
export function fanOf(
  memory: Memory,
  node: Thing,
  field: string,
  most: number,
): Edge<Thing>[] | undefined {
  const holder = thingAt(memory, node.fields.get(field)?.value);
  if (!isHolder(holder) || holder.fields.has(field)) return undefined;
  const isNode = (thing: Thing | undefined): thing is Thing => !!thing?.fields.has(field);
  const spots = firstSpots(memory, holder, most);
  const isKeyed =
    holder.type.kind !== 'set' &&
    (holder.type.kind !== 'list' || spots.some(({ cell }) => cell.value === null));
  const edges: Edge<Thing>[] = [];
  for (const spot of spots) {
    const { value } = spot.cell;
    const [key, item] = [thingAt(memory, keyOf(spot)), thingAt(memory, value)];
    const parts = isNode(item) ? [] : partsOf(memory, item).map(({ cell }) => cell.value);
    // A record is an edge only if an arrow and its label say all that it holds.
    const ends = parts.flatMap((part) => thingAt(memory, part) ?? []).filter((one) => one !== node);
    const end = ends.length === 1 && isNode(ends[0]) ? ends[0] : undefined;
    if (isNode(key)) edges.push({ to: key, spot, label: labelOf(memory, [value]) });
    else if (end) edges.push({ to: end, spot, label: labelOf(memory, parts), via: item });
    else if (item?.type.kind === 'object')
      edges.push({ to: item, spot, label: isKeyed ? labelOf(memory, [keyOf(spot)]) : '' });
    else if (item || typeof value !== 'object') return undefined;
  }
  return edges;
}
