import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import type { Linkage } from './linkage.ts';
import { thingAt } from './spots.ts';

/** Folds count so many nodes of a list, or of a tree or a graph. It bounds what a step costs, whatever the heap. */
const MOST_WALKED = 12_000;
const MOST_WALKED_BRANCHING = 1000;
const MOST_CLIMBED = 500;
/** Each variable's neighbourhood is walked even after that. */
const LEAST_WALKED = 48;

/** Linked objects, each under the first that was found to lead to it. */
export interface Forest {
  readonly ids: number[];
  readonly numbers: Map<number, number>;
  /** By number; -1 for a root. */
  readonly parents: number[];
  /** Where each walk began. Any other node comes after its parent. */
  readonly starts: number[];
  /** The nodes whose links were not followed. */
  readonly frontier: number[];
}

interface Read {
  readonly thing: Thing;
  readonly ids: readonly number[];
}

/** By id. Reading a node's fields is most of a walk's cost, and few nodes change between two steps. */
const reads = new WeakMap<Linkage, Map<number, Read>>();

/** Gives the ids of a node's children. */
export function childrenIn(
  memory: Memory,
  linkage: Linkage,
): (id: number, most: number) => readonly number[] {
  const known = reads.get(linkage) ?? new Map<number, Read>();
  if (known.size > 4 * MOST_WALKED) known.clear();
  reads.set(linkage, known);
  return (id, most) => {
    const thing = memory.things.get(id) as Thing;
    let read = known.get(id);
    if (read?.thing !== thing) {
      const ids = [];
      for (const field of linkage.fields) {
        const child = thingAt(memory, thing.fields.get(field)?.value);
        if (child?.type.kind === 'object') ids.push(child.id);
      }
      known.set(id, (read = { thing, ids }));
    }
    if (linkage.fans.length === 0) return read.ids;
    const edges = linkage.fans.flatMap((fan) => fanOf(memory, thing, fan, most) ?? []);
    return [...read.ids, ...edges.map(({ to }) => to.id)];
  };
}

export function forestOf(memory: Memory, linkage: Linkage, seeds: readonly Thing[]): Forest {
  const forest: Forest = { ids: [], numbers: new Map(), parents: [], starts: [], frontier: [] };
  const { ids, numbers, parents, starts, frontier } = forest;
  const childrenOf = childrenIn(memory, linkage);
  const budget = linkage.form === 'list' ? MOST_WALKED : MOST_WALKED_BRANCHING;
  const add = (id: number, parent: number): void => {
    numbers.set(id, ids.push(id) - 1);
    parents.push(parent);
  };
  /** Walks on from a path of new nodes, which hangs under `parent`. */
  const walk = (path: readonly number[], parent: number): void => {
    const start = ids.length;
    const most = Math.max(budget, start + 4 * path.length + LEAST_WALKED);
    if (parent < 0) starts.push(start);
    for (const [index, id] of path.entries()) add(id, index === 0 ? parent : ids.length - 1);
    for (let number = start; number < ids.length; number += 1) {
      if (ids.length >= most) {
        frontier.push(number);
        continue;
      }
      for (const child of childrenOf(ids[number] ?? 0, most)) {
        const known = numbers.get(child);
        if (known === undefined) add(child, number);
        else if (parent < 0 && known < start && parents[known] === -1) parents[known] = number;
      }
    }
  };
  const { back } = linkage;
  const above = (id: number): number | undefined => {
    if (back === undefined) return memory.referrers.get(id);
    const thing = thingAt(memory, memory.things.get(id)?.fields.get(back)?.value);
    return thing?.type.kind === 'object' ? thing.id : undefined;
  };
  for (const { id } of seeds) {
    if (numbers.has(id)) continue;
    // A node that the walk did not get to is joined to it by climbing.
    const climbed = new Set([id]);
    let [parent, isJoined] = [-1, true];
    for (const one of climbed) {
      const next = climbed.size < MOST_CLIMBED ? above(one) : undefined;
      if (next === undefined) break;
      isJoined &&= childrenOf(next, budget).includes(one);
      parent = numbers.get(next) ?? -1;
      if (parent < 0 && (isJoined || back !== undefined)) climbed.add(next);
    }
    const path = [...climbed].reverse();
    if (isJoined && parent >= 0) walk(path, parent);
    // What only a pointer back leads to is part of the structure too.
    else
      for (const one of back === undefined ? [id] : [id, path[0] ?? id])
        if (!numbers.has(one)) walk([one], -1);
  }
  return forest;
}
