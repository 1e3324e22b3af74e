import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import type { Linkage } from './linkage.ts';
import { madeOf, thingAt } from './spots.ts';

/** Folds count so many nodes. It bounds what a step costs, whatever the heap. */
const MOST_WALKED = 1000;
/** A list is quick to walk, so it is counted whole where no more nodes than this were made. */
const MOST_LISTED = 12_000;
const MOST_CLIMBED = 500;
/** Even after that, the neighbourhoods of a few more nodes are walked. */
const [LEAST_WALKED, LEAST_STARTS] = [48, 4];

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
  /** How many links led to a node that their own walk had met already. */
  shared: number;
}

interface Read {
  /** The node, and the collections and records that hold its links. */
  readonly things: readonly Thing[];
  readonly ids: readonly number[];
}

/** By id. Reading a node's fields is most of a walk's cost, and few nodes change between two steps. */
const reads = new WeakMap<Linkage, Map<number, Read>>();

function readOf(memory: Memory, { fields, fans }: Linkage, thing: Thing): Read {
  const [things, ids]: [Thing[], number[]] = [[thing], []];
  for (const field of fields) {
    const child = thingAt(memory, thing.fields.get(field)?.value);
    if (child?.type.kind === 'object') ids.push(child.id);
  }
  for (const fan of fans) {
    things.push(thingAt(memory, thing.fields.get(fan)?.value) ?? thing);
    for (const { to, via } of fanOf(memory, thing, fan, MOST_WALKED) ?? []) {
      ids.push(to.id);
      if (via) things.push(via);
    }
  }
  return { things, ids };
}

/** Gives the ids of a node's children. */
export function childrenIn(memory: Memory, linkage: Linkage): (id: number) => readonly number[] {
  const known = reads.get(linkage) ?? new Map<number, Read>();
  if (known.size > 2 * MOST_LISTED) known.clear();
  reads.set(linkage, known);
  const isAsItWas = (thing: Thing): boolean => memory.things.get(thing.id) === thing;
  return (id) => {
    let read = known.get(id);
    if (!read?.things.every(isAsItWas))
      known.set(id, (read = readOf(memory, linkage, memory.things.get(id) as Thing)));
    return read.ids;
  };
}

export function forestOf(memory: Memory, linkage: Linkage, seeds: readonly Thing[]): Forest {
  const forest: Forest = {
    ids: [],
    numbers: new Map(),
    parents: [],
    starts: [],
    frontier: [],
    shared: 0,
  };
  const { ids, numbers, parents, starts, frontier } = forest;
  const childrenOf = childrenIn(memory, linkage);
  const isCountable =
    linkage.form === 'list' && seeds.every((seed) => madeOf(memory, seed) <= MOST_LISTED);
  const budget = isCountable ? MOST_LISTED : MOST_WALKED;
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
      for (const child of childrenOf(ids[number] ?? 0)) {
        const known = numbers.get(child);
        if (known === undefined) add(child, number);
        else if (known >= start + path.length) forest.shared += 1;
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
      isJoined &&= childrenOf(next).includes(one);
      parent = numbers.get(next) ?? -1;
      if (parent < 0 && (isJoined || back !== undefined)) climbed.add(next);
    }
    const path = [...climbed].reverse();
    if (isJoined && parent >= 0) walk(path, parent);
    else if (frontier.length === 0 || starts.length < LEAST_STARTS) {
      // What only a pointer back leads to is part of the structure too.
      const tops = back === undefined ? [id] : [id, path[0] ?? id];
      for (const top of tops) if (!numbers.has(top)) walk([top], -1);
    }
  }
  return forest;
}
