import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import type { Linkage } from './linkage.ts';
import { thingAt } from './spots.ts';

/** Folds count their nodes up to this many in all. It bounds what a step costs, whatever the heap. */
const MOST_WALKED = 12_000;
const MOST_WALKED_IN_COLLECTIONS = 1000;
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
  const budget =
    linkage.fans.length > 0 || linkage.form === 'graph' ? MOST_WALKED_IN_COLLECTIONS : MOST_WALKED;
  const add = (id: number, parent: number): void => {
    numbers.set(id, ids.push(id) - 1);
    parents.push(parent);
  };
  const walk = (seed: Thing): void => {
    if (numbers.has(seed.id)) return;
    const start = ids.length;
    const most = Math.max(budget, start + LEAST_WALKED);
    starts.push(start);
    add(seed.id, -1);
    for (let number = start; number < ids.length; number += 1) {
      if (ids.length >= most) {
        frontier.push(number);
        continue;
      }
      for (const child of childrenOf(ids[number] ?? 0, most)) {
        const known = numbers.get(child);
        if (known === undefined) add(child, number);
        else if (known < start && parents[known] === -1) parents[known] = number;
      }
    }
  };
  const { back } = linkage;
  const above = (thing: Thing): Thing | undefined => {
    const next = back === undefined ? undefined : thingAt(memory, thing.fields.get(back)?.value);
    return next?.type.kind === 'object' && !numbers.has(next.id) ? next : undefined;
  };
  for (const seed of seeds) {
    walk(seed);
    // What only a pointer back leads to is part of the structure too.
    const climbed = new Set([seed]);
    for (const thing of climbed) {
      const next = climbed.size < budget - ids.length ? above(thing) : undefined;
      if (next) climbed.add(next);
    }
    walk([...climbed].at(-1) ?? seed);
  }
  return forest;
}
