import { isSame } from '../../trace/memory.ts';
import type { Memory, Thing } from '../../trace/memory.ts';
import { isHolder, labelOf, partsOf } from './edges.ts';
import type { Edge } from './edges.ts';
import { firstSpots, keyOf, sizeOf, spotAt, thingAt } from './spots.ts';
import type { Spot } from './spots.ts';

const LEAST_VERTICES = 3;
const SAMPLED = 16;

/** Where an adjacency list's items name a neighbour: they are its key, or hold it at this position. */
export type Adjacency = 'item' | number;

/** The neighbours of one entry, each as the key that names it. */
export function neighboursAt(
  memory: Memory,
  vertex: Spot,
  adjacency: Adjacency,
  most: number,
): Edge<Spot | undefined>[] {
  const holder = thingAt(memory, vertex.cell.value);
  if (!isHolder(holder)) return [];
  const isKeyed = holder.type.kind !== 'list' && holder.type.kind !== 'set';
  return firstSpots(memory, holder, most).map((spot) => {
    const { value } = spot.cell;
    const via = thingAt(memory, value);
    const parts = partsOf(memory, via).map(({ cell }) => cell.value);
    const [key, rest] = isKeyed
      ? [keyOf(spot), via ? parts : [value]]
      : adjacency === 'item'
        ? [value, []]
        : [parts[adjacency], parts.filter((_, index) => index !== adjacency)];
    const to = key === undefined ? undefined : spotAt(memory, vertex.thing, key);
    return { to, spot, via, label: labelOf(memory, rest) };
  });
}

/** Whether a thing maps each vertex to a collection of its own keys, and how. */
export function adjacencyOf(memory: Memory, thing: Thing): Adjacency | undefined {
  if (!isHolder(thing) || thing.type.kind === 'set' || sizeOf(thing) < LEAST_VERTICES)
    return undefined;
  const vertices = firstSpots(memory, thing, SAMPLED);
  const holders = vertices.map(({ cell }) => thingAt(memory, cell.value));
  if (!holders.every(isHolder) || new Set(holders).size < holders.length) return undefined;
  return (['item', 0, 1] as const).find((adjacency) => {
    const rows: Spot[][] = [];
    for (const vertex of vertices) {
      const ends = neighboursAt(memory, vertex, adjacency, SAMPLED).map(({ to }) => to);
      if (new Set(ends.map((end) => end?.key)).size < ends.length || ends.includes(undefined))
        return false;
      rows.push(ends as Spot[]);
    }
    if (rows.flat().length < 2) return false;
    if (vertices.some((vertex) => typeof keyOf(vertex) !== 'number')) return true;
    // Small numbers are keys by chance. A grid's rows are of one length, and a graph's seldom.
    const leadsTo = (from: Spot, to: Spot): boolean =>
      neighboursAt(memory, from, adjacency, SAMPLED).some(
        (edge) => edge.to && isSame(keyOf(edge.to), keyOf(to)),
      );
    if (vertices.some((vertex) => leadsTo(vertex, vertex))) return false;
    const isRagged = holders.some((one) => sizeOf(one) !== sizeOf(holders[0] ?? one));
    const isMutual = (): boolean =>
      vertices.every((vertex, row) => rows[row]?.every((end) => leadsTo(end, vertex)));
    return adjacency !== 'item' || isRagged || isMutual();
  });
}
