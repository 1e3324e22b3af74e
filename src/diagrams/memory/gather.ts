import { isReference, isSame } from '../../trace/memory.ts';
import type { Datum, Thing } from '../../trace/memory.ts';
import { adjacencyNet } from './adjacency-net.ts';
import type { Setting } from './card.ts';
import { foldedSpots } from './folding.ts';
import { forestOf } from './forest.ts';
import type { Linkage } from './linkage.ts';
import { linkedNet } from './linked-net.ts';
import { clamped, ROW, widthFor } from './measures.ts';
import { capacityOf } from './net-block.ts';
import type { Net } from './net.ts';
import type { Recogniser } from './recognise.ts';
import { naturalSeats } from './seats.ts';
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
const WIDEST_IN_STRIP = 104;
const MOST_IN_RECORD_ROW = 6;
const LEAST_NODES = 5;

/** What is drawn as one block, with the ids of the objects in it. */
export type Structure = { readonly ids: readonly number[] } & (
  | { readonly form: 'strip'; readonly thing: Thing }
  | { readonly form: 'column'; readonly thing: Thing; readonly shown: readonly (Spot | Gap)[] }
  | ({ readonly form: 'table' } & Table)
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

/** As much of a linked structure as fits the room. */
function fittedNet(linkage: Linkage, seeds: Thing[], wanted: number[], setting: Setting): Net {
  const { memory } = setting;
  const forest = forestOf(memory, linkage, seeds);
  const { columns, rows } = capacityOf(
    linkedNet(memory, linkage, forest, wanted, LEAST_NODES),
    setting,
  );
  const share = { list: 0.7, binary: 0.6, tree: 0.6, graph: 0.7 }[linkage.form];
  const count = forest.ids.length;
  let most = Math.max(LEAST_NODES, Math.floor(columns * rows * share));
  if (count > 2 * most) most = Math.max(LEAST_NODES, Math.floor(most * 0.6));
  for (;;) {
    const net = linkedNet(memory, linkage, forest, wanted, most);
    if (most <= LEAST_NODES || net.form === 'list' || net.form === 'graph') return net;
    const seats = [...naturalSeats(net, columns).values()];
    if (seats.every(({ column, row }) => column < columns - 0.5 && row < rows)) return net;
    most = Math.max(LEAST_NODES, Math.floor(Math.min(most, count) * 0.8));
  }
}

/** The items of a collection that can be drawn in its rows: lists of primitives, or like records. */
function rowsOf(
  thing: Thing,
  shown: readonly Spot[],
  setting: Setting,
  recogniser: Recogniser,
): Thing[] {
  const { memory, reserve } = setting;
  if (!isCollection(thing) && !(isPlain(thing) && sizeOf(thing) > 2)) return [];
  const isMany = reserve(`many ${thing.id}`, Number(sizeOf(thing) > 4)) > 0;
  const shapeOf = (item: Thing): string | undefined => {
    const { kind, name } = item.type;
    const isRecord =
      kind === 'object' && (isMany || isPlain(item)) && isCollection(thing) && item.fields.size > 0;
    if ((kind !== 'list' && !isRecord) || item.fields.size > (isRecord ? MOST_IN_RECORD_ROW : 0))
      return undefined;
    if (
      firstSpots(memory, item, 8).some(({ cell }) => isReference(cell.value)) ||
      recogniser.linkage(item)
    )
      return undefined;
    return isRecord ? `${name} ${item.fields.keySeq().join()}` : kind;
  };
  const items = [...new Set(shown.flatMap(({ cell }) => thingAt(memory, cell.value) ?? []))];
  const shapes = items.map(shapeOf);
  const isUniform = shapes[0] !== undefined && shapes.every((shape) => shape === shapes[0]);
  return isUniform && (isCollection(thing) || items.length > 2) ? items : [];
}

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
    const shown = foldedSpots(memory, thing, mostRows, keys);
    const spots = shown.filter(isSpot);
    const rows = rowsOf(thing, spots, setting, recogniser).filter(({ id }) => !inRows.has(id));
    for (const { id } of rows) inRows.add(id);
    const ids = [thing, ...rows].map(({ id }) => id);
    if (rows.length > 0) return { form: 'table', thing, shown, rows, ids };
    for (const spot of spots) [keyOf(spot), spot.cell.value].forEach(reach);
    // A queue or a set of a graph's nodes names them, as its arrows would bury the graph.
    const needsRow = ({ cell: { value }, label }: Spot): boolean => {
      const item = thingAt(memory, value);
      return item
        ? recogniser.linkage(item)?.form !== 'graph'
        : widthFor([textOf(memory, value), label]) > WIDEST_IN_STRIP;
    };
    const isDictionary =
      isPlain(thing) &&
      reserve(`keyed ${thing.id}`, Number(thing.fields.size > 5 || keys.length > 0)) > 0;
    const isUpright = reserve(`upright ${thing.id}`, Number(spots.some(needsRow))) > 0;
    const isStrip = (isCollection(thing) || isDictionary) && !isUpright;
    return isStrip ? { form: 'strip', thing, ids } : { form: 'column', thing, shown, ids };
  };

  const inRows = new Set<number>();
  const families = new Map<string, { linkage: Linkage; seeds: Thing[]; isDone: boolean }>();
  for (let done = 0; done < queue.size;) {
    const fresh = [...queue].slice(done);
    done = queue.size;
    for (const thing of fresh) {
      if (claimed.has(thing.id)) continue;
      const linkage = recogniser.linkage(thing);
      if (linkage) {
        const family = families.get(linkage.key) ?? { linkage, seeds: [], isDone: false };
        families.set(linkage.key, family);
        family.seeds.push(thing);
      } else if (structures.length < mostThings) add(plain(thing));
    }
    if (done < queue.size) continue;
    for (const family of families.values()) {
      if (family.isDone) continue;
      family.isDone = true;
      const seeds = family.seeds.filter(({ id }) => !claimed.has(id)).slice(0, mostThings);
      if (seeds.length === 0) continue;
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
