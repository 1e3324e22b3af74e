import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import { firstSpots, isPlain, thingAt } from './spots.ts';

const MOST_FIELDS = 12;
const MOST_NEIGHBOURS = 32;
/** A tree shares a node for a moment while it rotates. With more sharing than this, it is a graph. */
const MOST_SHARED = 0.12;

/** How objects of one kind are joined. It is worked out from what they hold, never from a name. */
export interface Linkage {
  /** Kinds with the same links are drawn together. */
  readonly key: string;
  readonly form: 'list' | 'binary' | 'tree' | 'graph';
  /** Each holds one node. In a binary tree, the first is drawn on the left. */
  readonly fields: readonly string[];
  /** Each holds a collection of nodes. */
  readonly fans: readonly string[];
  /** Holds the parent or the predecessor. */
  readonly back: string | undefined;
}

/** Objects of one kind at one step, the nearest to a variable first. */
export interface Sample {
  readonly memory: Memory;
  readonly things: readonly Thing[];
}

export function kindOf(thing: Thing): string | undefined {
  if (thing.type.kind !== 'object') return undefined;
  if (!isPlain(thing)) return thing.type.name;
  return thing.fields.size > MOST_FIELDS ? undefined : `{${thing.fields.keySeq().join()}}`;
}

interface Seen {
  readonly memory: Memory;
  readonly thing: Thing;
}

const targetOf = ({ memory, thing }: Seen, field: string): Thing | undefined =>
  thingAt(memory, thing.fields.get(field)?.value);

function neighboursOf(seen: Seen, fields: readonly string[], fans: readonly string[]): Thing[] {
  return [
    ...fields.flatMap((field) => targetOf(seen, field) ?? []),
    ...fans
      .flatMap((fan) => fanOf(seen.memory, seen.thing, fan, MOST_NEIGHBOURS) ?? [])
      .map(({ to }) => to),
  ];
}

/** The field that most often undoes the others. Of `next` and `prev`, it is the one that a head lacks. */
function backOf(
  samples: readonly Sample[],
  all: readonly Seen[],
  fields: string[],
  fans: string[],
): string | undefined {
  const last = samples.findLast(({ things }) => things.length > 1);
  const head = all.find(({ memory }) => memory === last?.memory);
  const scored = fields.map((field) => {
    const others = fields.filter((other) => other !== field);
    let [links, undone] = [0, 0];
    for (const seen of all) {
      for (const thing of neighboursOf(seen, others, fans)) {
        links += 1;
        undone += Number(targetOf({ memory: seen.memory, thing }, field) === seen.thing);
      }
    }
    const lacking = !!head && !targetOf(head, field);
    return { field, share: undone / (links || 1), lacking: Number(lacking) };
  });
  const likely = scored.filter(({ share }) => share > 0.6).reverse();
  return likely.sort((one, other) => other.lacking - one.lacking)[0]?.field;
}

function sharedShare(samples: readonly Sample[], fields: string[], fans: string[]): number {
  let [links, shared] = [0, 0];
  for (const { memory, things } of samples) {
    const targets = things.flatMap((thing) => neighboursOf({ memory, thing }, fields, fans));
    const entered = new Set(targets);
    const isRing = fields.length + 2 * fans.length > 1 && things.every((one) => entered.has(one));
    links += targets.length;
    shared += isRing ? targets.length : targets.length - entered.size;
  }
  return shared / (links || 1);
}

/** Whether a field only ever joins objects two by two, as partners. */
function isPairing(all: readonly Seen[], field: string): boolean {
  const returns = all.flatMap((seen) => {
    const thing = targetOf(seen, field);
    const next = thing && thing !== seen.thing && targetOf({ ...seen, thing }, field);
    return next ? [next === seen.thing] : [];
  });
  return returns.length > 0 && returns.every(Boolean);
}

/** The links that only nodes of other kinds have, as a negation has among sums and products. */
function borrowedLinks(all: readonly Seen[], fields: string[], fans: string[]): string[] {
  const met = new Map(all.map((seen) => [seen.thing, seen]));
  const most = met.size + MOST_NEIGHBOURS;
  for (const seen of met.values())
    for (const thing of neighboursOf(seen, fields, fans))
      if (met.size < most) met.set(thing, { memory: seen.memory, thing });
  const kinds = new Set([...met.keys()].map(kindOf));
  const own = all[0] && kindOf(all[0].thing);
  const others = [...met.values()].filter(({ thing }) => kindOf(thing) !== own);
  const names = others.flatMap((seen) =>
    [...seen.thing.fields.keySeq().take(MOST_FIELDS)].filter((name) => {
      const target = targetOf(seen, name);
      return target?.type.kind === 'object' && kinds.has(kindOf(target));
    }),
  );
  return [...new Set(names)].filter((name) => ![...fields, ...fans].includes(name)).sort();
}

export function linkageOf(samples: readonly Sample[]): Linkage | undefined {
  const all = samples.flatMap(({ memory, things }) => things.map((thing) => ({ memory, thing })));
  const names = [
    ...new Set(all.flatMap(({ thing }) => [...thing.fields.keySeq().take(MOST_FIELDS)])),
  ];
  // A link leads to something that has such a link too.
  const own = names.filter(
    (name) =>
      !isPairing(all, name) &&
      all.some((seen) => {
        const target = targetOf(seen, name);
        return target !== seen.thing && target?.type.kind === 'object' && target.fields.has(name);
      }),
  );
  const fans = names.filter(
    (name) =>
      !own.includes(name) &&
      all.some(({ memory, thing }) =>
        fanOf(memory, thing, name, MOST_NEIGHBOURS)?.some(({ to }) => to.fields.has(name)),
      ),
  );
  if (own.length + fans.length === 0) return undefined;
  // In a small or a lopsided tree, one side has held only leaves of another kind, or nothing.
  const kinds = new Set(all.flatMap((seen) => neighboursOf(seen, own, []).map(kindOf)));
  const like = names.filter(
    (name) =>
      own.includes(name) ||
      all.some((seen) => [targetOf(seen, name)].some((one) => one && kinds.has(kindOf(one)))),
  );
  const borrowed = borrowedLinks(all, like, fans);
  const empty = names.filter((name) =>
    all.every(({ thing }) => (thing.fields.get(name)?.value ?? null) === null),
  );
  const back = backOf(samples, all, like, fans);
  const forward = [...like.filter((name) => name !== back), ...borrowed];
  const isLopsided =
    forward.length === 1 && fans.length + borrowed.length === 0 && empty.length === 1;
  const fields = isLopsided
    ? names.filter((name) => [...forward, ...empty].includes(name))
    : forward;
  const isChain = fields.length === 1 && fans.length === 0;
  const isShared = sharedShare(samples, fields, fans) > MOST_SHARED * (isChain ? 2 : 1);
  const tree = fields.length === 2 && fans.length + borrowed.length === 0 ? 'binary' : 'tree';
  const form = isShared ? 'graph' : isChain ? 'list' : tree;
  const key = `${form} ${[...like, ...borrowed, ...fans].join()}`;
  return isShared
    ? { key, form, fields: [...like, ...borrowed], fans, back: undefined }
    : { key, form, fields, fans, back };
}

/** The first objects that some things lead to, by kind. */
export function samplesFrom(
  memory: Memory,
  starts: Iterable<Thing>,
  most: number,
): Map<string, Sample> {
  const reached = new Set(starts);
  const kinds = new Map<string, { memory: Memory; things: Thing[] }>();
  let count = 0;
  for (const thing of reached) {
    if ((count += 1) > most) break;
    for (const { cell } of firstSpots(memory, thing, MOST_NEIGHBOURS)) {
      const next = thingAt(memory, cell.value);
      if (next) reached.add(next);
    }
    const kind = kindOf(thing);
    if (kind === undefined) continue;
    const sample = kinds.get(kind) ?? { memory, things: [] };
    kinds.set(kind, sample);
    sample.things.push(thing);
  }
  return kinds;
}
