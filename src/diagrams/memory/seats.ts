import { hierarchy, tree } from 'd3';
import type { HierarchyNode } from 'd3';
import { graphSeats } from './lattice.ts';
import { forwardLinks } from './net.ts';
import type { Net, NetLink, NetNode } from './net.ts';

/** Where a node stands, counted in nodes. A list's `row` is its chain, which may be wrapped. */
export interface Seat {
  readonly column: number;
  readonly row: number;
}

export type Seats = ReadonlyMap<string, Seat>;

interface Branch {
  readonly key?: string;
  readonly children: Branch[];
}

function outgoing(net: Net): Map<string, NetLink[]> {
  const links = new Map(net.nodes.map(({ key }): [string, NetLink[]] => [key, []]));
  for (const link of forwardLinks(net)) links.get(link.from)?.push(link);
  return links;
}

function chainsOf(net: Net): NetNode[][] {
  const [links, left] = [outgoing(net), new Map(net.nodes.map((node) => [node.key, node]))];
  const chains: NetNode[][] = [];
  for (const head of left.values()) {
    const chain = [];
    for (
      let node: NetNode | undefined = head;
      node;
      node = left.get(links.get(node.key)?.[0]?.to ?? '')
    ) {
      chain.push(node);
      left.delete(node.key);
    }
    chains.push(chain);
  }
  return chains;
}

/** Two chains that run apart from heads that were made one after the other are one list, half reversed. */
function isReversing(done: readonly NetNode[], rest: readonly NetNode[], field: string): boolean {
  const [one, other] = [done[0]?.thing, rest[0]?.thing];
  if (!one || !other || Math.abs(one.serial - other.serial) !== 1) return false;
  const way = other.serial - one.serial;
  const runs = (chain: readonly NetNode[], from: number, by: number): boolean =>
    (chain[1]?.thing?.serial ?? from + by) === from + by;
  const written = (node: typeof one): number => node.fields.get(field)?.step ?? 0;
  const isNewer = written(one) > Math.max(written(other), other.born);
  return isNewer && runs(done, one.serial, -way) && runs(rest, other.serial, way);
}

function listSeats(net: Net): Seats {
  const chains = new Set(chainsOf(net));
  const field = net.linkage?.fields[0] ?? '';
  for (const rest of chains) {
    const done = [...chains].find((chain) => isReversing(chain, rest, field));
    if (!done) continue;
    rest.unshift(...done.reverse());
    chains.delete(done);
    break;
  }
  return new Map(
    [...chains].flatMap((chain, row) => chain.map(({ key }, column) => [key, { column, row }])),
  );
}

function treeSeats(net: Net): Seats {
  const [links, placed] = [outgoing(net), new Set<string>()];
  const branchOf = (key: string): Branch => {
    const own = (links.get(key) ?? []).filter(({ to }) => !placed.has(to) && placed.add(to));
    const children = own.map(({ to }) => branchOf(to));
    // An only child keeps to its side, as an empty branch takes the other.
    const side = own.length === 1 ? own[0]?.side : undefined;
    if (side) children.splice(side < 0 ? 1 : 0, 0, { children: [] });
    return { key, children };
  };
  const roots = net.nodes.flatMap(({ key }) =>
    !placed.has(key) && placed.add(key) ? branchOf(key) : [],
  );
  const separation = (one: HierarchyNode<Branch>, other: HierarchyNode<Branch>): number => {
    if (one.data.key && other.data.key) return 1;
    return one.parent === other.parent ? 0.9 : one.data.key || other.data.key ? 0.1 : 0;
  };
  const layout = tree<Branch>().nodeSize([1, 1]).separation(separation);
  const nodes = layout(hierarchy<Branch>({ children: roots }))
    .descendants()
    .filter(({ data }) => data.key);
  const left = Math.min(...nodes.map(({ x }) => x));
  return new Map(nodes.map(({ data, x, y }) => [data.key ?? '', { column: x - left, row: y - 1 }]));
}

/** The seats that a net would have with no regard to other steps. `columns` fit the room. */
export function naturalSeats(net: Net, columns: number): Seats {
  if (net.form === 'graph') return graphSeats(net, columns);
  return net.form === 'list' ? listSeats(net) : treeSeats(net);
}

/** How many links would read badly in these seats; `Infinity` if a node has none. */
export function faultsIn(seats: Seats, net: Net): number {
  const present = net.nodes.map(({ key }) => seats.get(key));
  if (present.includes(undefined)) return Infinity;
  return forwardLinks(net).filter((link) => {
    const [from, to] = [seats.get(link.from), seats.get(link.to)] as [Seat, Seat];
    if (net.form !== 'list')
      return (
        to.row !== from.row + 1 || (!!link.side && Math.sign(to.column - from.column) !== link.side)
      );
    const isBetween = (one?: Seat): boolean =>
      one?.row === from.row && (one.column - from.column) * (one.column - to.column) < 0;
    return from.row !== to.row || present.some(isBetween);
  }).length;
}
