import { counted, withCommas } from '../../../machines/kit/words.ts';
import type { Point, Size } from '../drawing/shape.ts';
import { boxAt, extentOf, words } from './card.ts';
import type { Block, Card, Link, Setting, Slot } from './card.ts';
import { distinct } from './markers.ts';
import { cutFor, GRID, LINE, widthFor } from './measures.ts';
import { titleOf } from './naming.ts';
import type { Net, NetLink } from './net.ts';
import { nodePieces, nodeSize, portsOf } from './node-card.ts';
import type { Seats } from './seats.ts';
import { madeOf, spotAt } from './spots.ts';

/** Above the first row there is a title, and room for arrows to come in with their names. */
const TOP = LINE + 24;

/** From one seat to the next. */
function pitchOf(net: Net, setting: Setting): Size {
  const { width, height } = nodeSize(net, setting);
  const hasLabels =
    setting.reserve(`labels ${net.key}`, Number(net.links.some(({ label }) => label))) > 0;
  if (net.form === 'graph')
    return { width: width + (hasLabels ? 64 : 40), height: height + (hasLabels ? 48 : 32) };
  if (net.form === 'list') return { width: width + 24, height: height + 32 };
  return { width: width + (hasLabels ? 24 : GRID), height: height + (hasLabels ? 40 : 24) };
}

/** How many seats fit the room, across and down. */
export function capacityOf(net: Net, setting: Setting): { columns: number; rows: number } {
  const [pitch, size, { room }] = [pitchOf(net, setting), nodeSize(net, setting), setting];
  const offset = net.form === 'graph' ? pitch.width / 2 : 0;
  return {
    columns: Math.max(2, Math.floor((room.width - size.width - offset) / pitch.width) + 1),
    rows: Math.max(2, Math.floor((room.height - TOP - size.height) / pitch.height) + 1),
  };
}

function pointsOf(net: Net, seats: Seats, setting: Setting): Map<string, Point> {
  const pitch = pitchOf(net, setting);
  const columns = net.form === 'list' ? capacityOf(net, setting).columns : Infinity;
  const lengths: number[] = [];
  for (const { row, column } of seats.values())
    lengths[row] = Math.max(lengths[row] ?? 1, Math.floor(column / columns) + 1);
  const linesAbove = (row: number): number =>
    net.form === 'list' ? lengths.slice(0, row).reduce((sum, lines) => sum + lines, 0) : row;
  return new Map(
    [...seats].map(([key, { row, column }]) => [
      key,
      {
        x: GRID * Math.round(((column % columns) * pitch.width) / GRID + 0.001),
        y: TOP + (linesAbove(row) + Math.floor(column / columns)) * pitch.height,
      },
    ]),
  );
}

function titleFor(net: Net, { memory }: Setting): string {
  const { holder, nodes, count, isCountShort, linkage, form } = net;
  const things = nodes.flatMap(({ thing }) => thing ?? []);
  const hidden = count - (holder ? nodes.length : things.length);
  const more =
    form === 'graph' && hidden > 0
      ? `, ${withCommas(hidden)}${isCountShort ? '+' : ''} more not drawn`
      : '';
  if (holder) return `${titleOf(holder)}, as a graph${more}`;
  const [first] = nodes;
  const value = first?.data.length === 1 ? first.data.map(({ label }) => label) : [];
  const ports = portsOf(net);
  const others = [...(linkage?.fields ?? []), ...(linkage?.fans ?? []), linkage?.back ?? []].flat();
  const fields = new Set([...ports.slice(0, -1), ...value, ...others]);
  const [thing] = things;
  if (!thing || things.some(({ type }) => type !== thing.type))
    return `Linked by ${others.join(', ')}${more}`;
  const made = isCountShort ? ` (${withCommas(madeOf(memory, thing))} made)` : '';
  return `${thing.type.name}${made}: ${[...fields].join(', ')}${more}`;
}

/** In a graph, two opposite links with one label are one line with two heads. */
function linksOf(net: Net, cards: ReadonlyMap<string, Card>, step: number): Link[] {
  const isLit = ({ spot, via }: NetLink): boolean =>
    spot?.cell.step === step || via?.changed === step;
  const merged = new Set<NetLink>();
  return net.links.flatMap((link): Link[] => {
    if (merged.has(link)) return [];
    const { from, to, spot, label, isBack } = link;
    const opposite = net.links.find(
      (one) => one !== link && one.from === to && one.to === from && !merged.has(one),
    );
    if (net.form === 'graph' && opposite && opposite.label === label) {
      merged.add(link).add(opposite);
      return [{ from, to, spot, label, way: 'both', isLit: isLit(link) || isLit(opposite) }];
    }
    const slot = cards
      .get(from)
      ?.pieces.find(
        (piece): piece is Slot =>
          piece.kind === 'slot' &&
          spot?.part === 'fields' &&
          piece.spot.thing === spot.thing &&
          piece.spot.key === spot.key,
      );
    const isPaired =
      net.form === 'list'
        ? net.linkage?.back !== undefined || !!opposite
        : net.form === 'graph' && !!opposite;
    return [
      {
        from,
        to,
        spot,
        slot,
        label,
        way: isBack ? 'back' : undefined,
        isLit: isLit(link),
        shift: isPaired ? -5 : 0,
      },
    ];
  });
}

export function netBlock(net: Net, seats: Seats, setting: Setting): Block {
  const { key, holder, linkage, count } = net;
  const [size, points] = [nodeSize(net, setting), pointsOf(net, seats, setting)];
  const pointOf = (node: string): Point => points.get(node) ?? { x: 0, y: TOP };
  const { memory, marks } = setting;
  // In `roads[here][next]` both name vertices, but a number may be a position among neighbours.
  const tags = distinct([
    ...marks.of(holder?.id),
    ...marks.within(holder?.id).filter(({ key }) => typeof key !== 'number'),
  ]);
  const cards = net.nodes.map((node): Card => {
    const leadsLeft = (field: string): boolean => {
      const ends = (name: unknown): NetLink | undefined =>
        net.links.find(({ from, spot }) => from === node.key && spot?.key === name);
      const [own, incoming] = [
        ends(field),
        net.links.find(({ to, isBack }) => to === node.key && !isBack),
      ];
      const [here, there] = [seats.get(node.key), seats.get(own?.to ?? incoming?.from ?? '')];
      if (!here || !there) return false;
      if (net.form !== 'list') return !!own && there.column < here.column;
      const isNear = there.row === here.row && Math.abs(there.column - here.column) < 2;
      return isNear && (own ? there.column < here.column : there.column > here.column);
    };
    const look = node.thing || node.vertex ? 'node' : 'fold';
    const pieces = nodePieces(node, net, size, setting, leadsLeft);
    const { vertex } = node;
    const names = tags
      .filter(({ key }) => vertex && spotAt(memory, vertex.thing, key)?.key === vertex.key)
      .map(({ name }) => name);
    return {
      tag: names.join(', '),
      key: node.key,
      look,
      thing: node.thing,
      ids: node.thing ? [node.thing.id] : [],
      ...pointOf(node.key),
      ...size,
      pieces,
    };
  });
  const text = titleFor(net, setting);
  const box = boxAt(0, 0, widthFor([text], setting.room.width), LINE);
  const pieces = [words(box, cutFor(text, box.width), holder ? 'name' : 'muted', 'start')];
  const title: Card = {
    key,
    look: 'row',
    thing: holder,
    ids: holder ? [holder.id] : [],
    ...box,
    pieces,
  };
  const form = net.form === 'binary' ? 'tree' : net.form;
  const doubly = linkage?.back === undefined ? '' : 'doubly ';
  const kind = {
    list: `${doubly}linked list`,
    binary: 'binary tree',
    tree: 'tree',
    graph: 'graph',
  }[net.form];
  return {
    key,
    form,
    cards: [title, ...cards],
    links: linksOf(net, new Map(cards.map((card) => [card.key, card])), memory.step),
    summary: `a ${kind} of ${net.isCountShort ? 'at least ' : ''}${counted(count, 'node')}`,
    isFolded: cards.filter(({ look }) => look === 'node').length < count,
    ...extentOf([box, ...cards]),
  };
}
