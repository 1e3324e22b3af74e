import type { Datum, Memory, Thing } from '../../trace/memory.ts';
import { neighboursAt } from './adjacency.ts';
import type { Adjacency } from './adjacency.ts';
import { labelOf } from './edges.ts';
import { latestKey } from './folding.ts';
import type { Net, NetLink, NetNode } from './net.ts';
import { firstSpots, keyOf, sizeOf, spotAt } from './spots.ts';
import type { Spot } from './spots.ts';

const MOST_EDGES = 64;

/** The graph that an adjacency list means: all of it, or `most` vertices around the keys in `wanted`. */
export function adjacencyNet(
  memory: Memory,
  holder: Thing,
  adjacency: Adjacency,
  wanted: readonly Datum[],
  most: number,
): Net | undefined {
  const count = sizeOf(holder);
  const near =
    count <= most
      ? []
      : [...wanted, ...latestKey(holder)].flatMap((key) => spotAt(memory, holder, key) ?? []);
  const first = firstSpots(memory, holder, most);
  const chosen = new Map<Spot['key'], Spot>();
  const add = (spot: Spot | undefined): void => {
    if (spot && chosen.size < most) chosen.set(spot.key, spot);
  };
  near.forEach(add);
  for (const spot of chosen.values())
    for (const { to } of neighboursAt(memory, spot, adjacency, most)) add(to);
  if (chosen.size === 0 || count <= most) first.forEach(add);

  const nameOf = ({ key }: Spot): string => `${holder.id} ${key}`;
  const [nodes, links]: [NetNode[], NetLink[]] = [[], []];
  for (const vertex of chosen.values()) {
    const edges = neighboursAt(memory, vertex, adjacency, MOST_EDGES);
    // While it is being built, it may name a vertex that it lacks, which no graph can show.
    if (edges.some(({ to }) => !to)) return undefined;
    const text = labelOf(memory, [keyOf(vertex)]) || vertex.label;
    nodes.push({ key: nameOf(vertex), data: [], text, vertex });
    for (const { to, ...edge } of edges)
      if (to && chosen.has(to.key)) links.push({ from: nameOf(vertex), to: nameOf(to), ...edge });
  }
  return {
    key: String(holder.id),
    form: 'graph',
    holder,
    nodes,
    links,
    count,
    isCountShort: false,
  };
}
