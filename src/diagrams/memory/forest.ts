import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import type { Linkage } from './linkage.ts';
import { thingAt } from './spots.ts';

/** Folds count their nodes up to this many in all. It bounds what a step costs, whatever the heap. */
const MOST_WALKED = 12_000;
/** Each variable's neighbourhood is walked even after that. */
const LEAST_WALKED = 48;

/** Linked objects, each under the first that was found to lead to it. */
export interface Forest {
  readonly things: Thing[];
  readonly numbers: Map<number, number>;
  /** By number; -1 for a root. */
  readonly parents: number[];
  /** Where each walk began. Any other node comes after its parent. */
  readonly starts: number[];
  /** The nodes whose links were not followed. */
  readonly frontier: number[];
}

export function childrenOf(memory: Memory, thing: Thing, linkage: Linkage, most: number): Thing[] {
  const children: Thing[] = [];
  for (const field of linkage.fields) {
    const child = thingAt(memory, thing.fields.get(field)?.value);
    if (child?.type.kind === 'object') children.push(child);
  }
  for (const fan of linkage.fans)
    for (const { to } of fanOf(memory, thing, fan, most) ?? []) children.push(to);
  return children;
}

export function forestOf(memory: Memory, linkage: Linkage, seeds: readonly Thing[]): Forest {
  const forest: Forest = { things: [], numbers: new Map(), parents: [], starts: [], frontier: [] };
  const { things, numbers, parents, starts, frontier } = forest;
  const add = (thing: Thing, parent: number): void => {
    numbers.set(thing.id, things.push(thing) - 1);
    parents.push(parent);
  };
  const walk = (seed: Thing): void => {
    if (numbers.has(seed.id)) return;
    const start = things.length;
    const most = Math.max(MOST_WALKED, start + LEAST_WALKED);
    starts.push(start);
    add(seed, -1);
    for (let number = start; number < things.length; number += 1) {
      if (things.length >= most) {
        frontier.push(number);
        continue;
      }
      for (const child of childrenOf(
        memory,
        things[number] as Thing,
        linkage,
        most - things.length,
      )) {
        const known = numbers.get(child.id);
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
      const next = climbed.size < MOST_WALKED - things.length ? above(thing) : undefined;
      if (next) climbed.add(next);
    }
    walk([...climbed].at(-1) ?? seed);
  }
  return forest;
}
