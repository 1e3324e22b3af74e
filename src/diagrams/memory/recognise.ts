import { fromTop } from '../../../machines/kit/stack.ts';
import type { Memory, Thing } from '../../trace/memory.ts';
import { callsOf } from '../../trace/scopes.ts';
import { adjacencyOf } from './adjacency.ts';
import type { Adjacency } from './adjacency.ts';
import { isHolder } from './edges.ts';
import { kindOf, linkageOf, samplesFrom } from './linkage.ts';
import type { Linkage, Sample } from './linkage.ts';
import { firstSpots, thingAt } from './spots.ts';

const SAMPLED_STEPS = 24;
const SAMPLED_THINGS = 120;
const SAMPLED_CALLS = 8;
const NEARBY_THINGS = 24;

/** Says what shape an object is part of. */
export interface Recogniser {
  linkage(thing: Thing): Linkage | undefined;
  adjacency(thing: Thing): Adjacency | undefined;
}

function rootsOf(memory: Memory): Thing[] {
  const calls = [];
  for (const { thing } of callsOf(memory)) if (calls.unshift(thing) === SAMPLED_CALLS) break;
  return [...[...fromTop(memory.roots)].flatMap((id) => memory.things.get(id) ?? []), ...calls];
}

/**
 * Learns shapes from several steps, so that a tree is a tree from its first node on. What those
 * steps do not have is judged by the step that is drawn.
 */
export function recogniserOf(memories: readonly Memory[]): (memory: Memory) => Recogniser {
  const stride = Math.ceil(memories.length / SAMPLED_STEPS);
  const samples = new Map<string, Sample[]>();
  for (const memory of memories.filter((_, index) => (memories.length - 1 - index) % stride === 0))
    for (const [kind, sample] of samplesFrom(memory, rootsOf(memory), SAMPLED_THINGS))
      samples.set(kind, [...(samples.get(kind) ?? []), sample]);
  const linkages = new Map([...samples].map(([kind, all]) => [kind, linkageOf(all)]));
  const last = memories.at(-1);
  const met = new Map<string, Linkage>();

  return (memory) => {
    const found = new Map<string, Linkage | undefined>();
    const nearby = (thing: Thing, kind: string): Linkage | undefined => {
      if (!firstSpots(memory, thing, NEARBY_THINGS).some(({ cell }) => thingAt(memory, cell.value)))
        return undefined;
      const sample = samplesFrom(memory, [thing], NEARBY_THINGS).get(kind);
      const linkage = sample && linkageOf([sample]);
      // Walks remember what they read by linkage, so equal ones are one object.
      const key = JSON.stringify(linkage);
      if (linkage && !met.has(key)) met.set(key, linkage);
      return found.set(kind, met.get(key)).get(kind);
    };
    return {
      linkage(thing) {
        const kind = kindOf(thing);
        if (kind === undefined) return undefined;
        const isJudged = linkages.has(kind) && memory.step <= (last?.step ?? 0);
        return (
          linkages.get(kind) ??
          (isJudged || found.has(kind) ? found.get(kind) : nearby(thing, kind))
        );
      },
      adjacency(thing) {
        if (!isHolder(thing)) return undefined;
        // Objects outlive their variables in a memory, so the last has each as it ended up.
        const grown = last && last.step >= memory.step && last.things.get(thing.id);
        return grown ? finalAdjacency(last, grown) : adjacencyOf(memory, thing);
      },
    };
  };
}

const judged = new WeakMap<Memory, Map<Thing, Adjacency | undefined>>();

function finalAdjacency(memory: Memory, thing: Thing): Adjacency | undefined {
  const known = judged.get(memory) ?? new Map<Thing, Adjacency | undefined>();
  if (!known.has(thing)) judged.set(memory, known.set(thing, adjacencyOf(memory, thing)));
  return known.get(thing);
}
