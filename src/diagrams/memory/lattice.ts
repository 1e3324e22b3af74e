import { randomLcg } from 'd3';
import { signatureOf } from './net.ts';
import type { Net } from './net.ts';
import type { Seats } from './seats.ts';

/** What a search for seats may spend, in pairs of edges compared. A folded graph is seated at each step. */
const [WORK, FOLDED_WORK] = [1_500_000, 120_000];
const [CROSSING, THROUGH_NODE] = [4, 12];
const KEPT = 64;

const known = new Map<string, Seats>();

/** Long edges, crossings, and edges that would pass through a node. */
function costOf(
  edges: readonly number[],
  xs: Float64Array,
  ys: Float64Array,
  count: number,
): number {
  const turn = (from: number, to: number, point: number): number => {
    const [x, y] = [xs[from] ?? 0, ys[from] ?? 0];
    return (
      ((xs[to] ?? 0) - x) * ((ys[point] ?? 0) - y) - ((ys[to] ?? 0) - y) * ((xs[point] ?? 0) - x)
    );
  };
  let cost = 0;
  for (let one = 0; one < edges.length; one += 2) {
    const from = edges[one] ?? 0;
    const to = edges[one + 1] ?? 0;
    const across = (xs[to] ?? 0) - (xs[from] ?? 0);
    const down = (ys[to] ?? 0) - (ys[from] ?? 0);
    const square = across * across + down * down;
    cost += square;
    for (let node = 0; square > 1.5 && node < count; node += 1) {
      const along =
        ((xs[node] ?? 0) - (xs[from] ?? 0)) * across + ((ys[node] ?? 0) - (ys[from] ?? 0)) * down;
      if (along > 0 && along < square && turn(from, to, node) ** 2 < 0.15 * square)
        cost += THROUGH_NODE;
    }
    for (let other = 0; square > 1.5 && other < edges.length; other += 2) {
      const start = edges[other] ?? 0;
      const end = edges[other + 1] ?? 0;
      if (
        turn(from, to, start) * turn(from, to, end) < 0 &&
        turn(start, end, from) * turn(start, end, to) < 0
      )
        cost += CROSSING;
    }
  }
  // Of equal drawings, the one that begins at the top left is the one that a reader expects.
  return cost + 0.1 * ((xs[0] ?? 0) + 0.2 * (ys[0] ?? 0));
}

function annealed(net: Net, widest: number): Seats {
  const count = net.nodes.length;
  const numbers = new Map(net.nodes.map(({ key }, number) => [key, number]));
  const pairs = net.links.map(({ from, to }) =>
    [numbers.get(from) ?? 0, numbers.get(to) ?? 0].sort(),
  );
  const edges = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()].flat();
  const columns = Math.max(2, Math.min(widest, Math.ceil(Math.sqrt(count * 1.8))));
  const slots = columns * Math.max(2, Math.ceil((count * 1.3) / columns));
  // Every other row is set off by half a place, so that few nodes are in line.
  const ys = Float64Array.from({ length: slots }, (_, slot) => Math.floor(slot / columns));
  const xs = ys.map((row, slot) => (slot % columns) + (row % 2) / 2);
  const swap = (one: number, other: number): void => {
    for (const all of [xs, ys]) [all[one], all[other]] = [all[other] ?? 0, all[one] ?? 0];
  };
  const work = net.count > count ? FOLDED_WORK : WORK;
  const tries = Math.min(count * 500, work / (((edges.length + 2 * count) * edges.length) / 4 + 1));
  const random = randomLcg(1);
  let cost = costOf(edges, xs, ys, count);
  let best = { cost, xs: xs.slice(), ys: ys.slice() };
  for (let done = 0; done < tries; done += 1) {
    const [one, other] = [Math.floor(random() * count), Math.floor(random() * slots)];
    swap(one, other);
    const next = costOf(edges, xs, ys, count);
    if (next - cost < -4 * (1 - done / tries) * Math.log(random())) cost = next;
    else swap(one, other);
    if (cost < best.cost) best = { cost, xs: xs.slice(), ys: ys.slice() };
  }
  const [left, top] = [best.xs, best.ys].map((all) => Math.min(...all.slice(0, count))) as [
    number,
    number,
  ];
  return new Map(
    net.nodes.map(({ key }, number) => [
      key,
      { column: (best.xs[number] ?? 0) - left, row: (best.ys[number] ?? 0) - top },
    ]),
  );
}

/** Seats a graph on a lattice. ELK is too slow for a step, and a force layout lets edges cross nodes. */
export function graphSeats(net: Net, columns: number): Seats {
  const key = `${columns} ${net.count} ${signatureOf(net)}`;
  const seats = known.get(key) ?? annealed(net, columns);
  if (known.size >= KEPT) known.clear();
  known.set(key, seats);
  return seats;
}
