import { isReference, isSame } from '../../trace/memory.ts';
import type { Datum, Thing } from '../../trace/memory.ts';
import { adjacencyNet } from './adjacency-net.ts';
import { bucketsOf, isNode } from './buckets.ts';
import type { Buckets } from './buckets.ts';
import type { Setting } from './card.ts';
import { fittedNet } from './fitted-net.ts';
import { foldedSpots } from './folding.ts';
import type { Linkage } from './linkage.ts';
import { clamped, ROW, widthFor } from './measures.ts';
import type { Net } from './net.ts';
import type { Recogniser } from './recognise.ts';
import { rowsOf } from './rows.ts';
import {
  firstSpots,
  isCollection,
  isPlain,
  isSpot,
  keyOf,
  sizeOf,
  spelledOut,
  textOf,
  thingAt,
} from './spots.ts';
import type { Gap, Spot } from './spots.ts';
import type { Level } from './stack.ts';
import type { Table } from './table.ts';

const AREA_OF_A_THING = 7000;
const SIDE_OF_A_STRUCTURE = 36;
const WIDEST_IN_STRIP = 104;
const MOST_SEARCHED = 64;

/** What is drawn as one block, with the ids of the objects in it. */
export type Structure = { readonly ids: readonly number[] } & (
  | { readonly form: 'strip'; readonly thing: Thing }
  | { readonly form: 'column'; readonly thing: Thing; readonly shown: readonly (Spot | Gap)[] }
  | ({ readonly form: 'table' } & Table)
  | ({ readonly form: 'buckets' } & Buckets)
  | { readonly form: 'net'; readonly net: Net }
);

const structureOf = (net: Net): Structure => ({
  form: 'net',
  net,
  ids: [
    ...(net.holder ? [net.holder.id] : []),
    ...net.nodes.flatMap(({ thing }) => thing?.id ?? []),
  ],
});

/** The structures that the frames lead to, the nearest first, until the room is full. */
export function gather(
  levels: readonly Level[],
  setting: Setting,
  recogniser: Recogniser,
): Structure[] {
  const { memory, room, marks, reserve } = setting;
  const valuesOf = (all: readonly Level[]): Datum[] =>
    all.flatMap(({ shown }) => shown.filter(isSpot).map(({ cell }) => cell.value));
  const near = valuesOf(levels.slice(-1));
  const changed = memory.written.map(({ id }) => id);
  const wanted = [
    ...changed,
    ...valuesOf([...levels].reverse())
      .filter(isReference)
      .map(({ ref }) => ref),
  ];
  const queue = new Set<Thing>();
  const reach = (value: Datum): void => {
    const thing = thingAt(memory, value);
    if (thing) queue.add(thing);
  };
  valuesOf(levels).forEach(reach);
  const mostRows = Math.max(8, Math.floor(room.height / ROW) - 3);
  const mostThings = queue.size + Math.floor((room.width * room.height) / AREA_OF_A_THING);
  // Arrows run in the gaps, which grow only with the room's side.
  const side = Math.sqrt(room.width * room.height);
  const mostStructures = Math.min(mostThings, queue.size + Math.floor(side / SIDE_OF_A_STRUCTURE));
  const structures = marks.texts.map((thing): Structure => ({
    form: 'strip',
    thing,
    ids: [thing.id],
  }));
  const claimed = new Set<number>();
  const add = (structure: Structure): void => {
    structures.push(structure);
    for (const id of structure.ids) claimed.add(id);
  };

  const plain = (thing: Thing): Structure => {
    const keys = marks.of(thing.id).map(({ key }) => key);
    const adjacency = recogniser.adjacency(thing);
    const vertices = clamped(Math.floor((room.width * room.height) / 11_000), 8, 40);
    const named = near.filter((value) => typeof value === 'string');
    const net =
      adjacency !== undefined &&
      adjacencyNet(memory, thing, adjacency, [...keys, ...named], vertices);
    if (net) return structureOf(net);
    const buckets = bucketsOf(thing, setting, recogniser, claimed, wanted);
    if (buckets) {
      const nodes = buckets.chains.flat().filter(isNode);
      for (const { id } of buckets.nodes) claimed.add(id);
      chained.add(buckets.linkage?.key);
      for (const node of nodes) for (const { value } of node.fields.values()) reach(value);
      return { form: 'buckets', ...buckets, ids: [thing, ...nodes].map(({ id }) => id) };
    }
    const shown = foldedSpots(memory, thing, mostRows, keys);
    const spots = shown.filter(isSpot);
    const rows = rowsOf(thing, spots, setting, recogniser).filter(({ id }) => !inRows.has(id));
    for (const { id } of rows) inRows.add(id);
    const ids = [thing, ...rows].map(({ id }) => id);
    if (rows.length > 0) {
      // A board names its objects. Where there is no room for them all, those that change are drawn.
      const cells = rows.flatMap((row) => firstSpots(memory, row, MOST_SEARCHED));
      const values = cells.map(({ cell }) => cell.value).filter(isReference);
      values
        .filter(({ ref }) => 4 * values.length <= mostThings || changed.includes(ref))
        .forEach(reach);
      return { form: 'table', thing, shown, rows, ids };
    }
    for (const spot of spots) [keyOf(spot), spot.cell.value].forEach(reach);
    // A collection of a graph's nodes, or of a great many, names them, as its arrows would bury them.
    const needsRow = ({ cell: { value }, label }: Spot): boolean => {
      const item = thingAt(memory, value);
      if (!item) return widthFor([textOf(memory, value), label]) > WIDEST_IN_STRIP;
      const form = recogniser.linkage(item)?.form;
      return !form || (form !== 'graph' && sizeOf(thing) <= MOST_SEARCHED);
    };
    const isDictionary =
      isPlain(thing) &&
      reserve(`keyed ${thing.id}`, Number(thing.fields.size > 5 || keys.length > 0)) > 0;
    const isUpright = reserve(`upright ${thing.id}`, Number(spots.some(needsRow))) > 0;
    const isStrip = (isCollection(thing) || isDictionary) && !isUpright;
    return isStrip ? { form: 'strip', thing, ids } : { form: 'column', thing, shown, ids };
  };

  const inRows = new Set<number>();
  // A node that is in no bucket stands alone, since a list from it would draw a chain twice.
  const chained = new Set<string | undefined>();
  const families = new Map<string, { linkage: Linkage; seeds: Thing[]; isDone: boolean }>();
  for (let done = 0; done < queue.size;) {
    const fresh = [...queue].slice(done);
    done = queue.size;
    for (const thing of fresh) {
      if (claimed.has(thing.id)) continue;
      const linkage = recogniser.linkage(thing);
      if (linkage && !chained.has(linkage.key)) {
        const family = families.get(linkage.key) ?? { linkage, seeds: [], isDone: false };
        families.set(linkage.key, family);
        family.seeds.push(thing);
      } else if (structures.length < mostStructures) add(plain(thing));
    }
    if (done < queue.size) continue;
    for (const family of families.values()) {
      if (family.isDone) continue;
      family.isDone = true;
      const seeds = family.seeds.filter(({ id }) => !claimed.has(id)).slice(0, mostThings);
      if (seeds.length === 0) continue;
      if (chained.has(family.linkage.key)) {
        for (const seed of seeds) add(plain(seed));
        continue;
      }
      const net = fittedNet(
        family.linkage,
        seeds,
        [...wanted, ...seeds.map(({ id }) => id)],
        setting,
      );
      add(structureOf(net));
      const values = net.nodes.flatMap(({ data }) => data.map(({ cell }) => cell.value));
      // Arrows from a graph's nodes to small lists of their own would bury it, so those are written out.
      const isOwn = (value: Datum): boolean =>
        values.filter((one) => isSame(one, value)).length === 1;
      for (const value of values)
        if (net.form !== 'graph' || !spelledOut(memory, value) || !isOwn(value)) reach(value);
    }
  }
  // A variable may have led to a row, a leaf or a branch before the structure that holds it was met.
  const isWithin = (one: Structure, other: Structure): boolean =>
    other.ids.length > one.ids.length && one.ids.every((id) => other.ids.includes(id));
  return structures.filter((one) => !structures.some((other) => isWithin(one, other)));
}
