import { nameOf } from '../../trace/show.ts';
import type { Size } from '../drawing/shape.ts';
import { boxAt, gapPieces, plate, slot, words } from './card.ts';
import type { Piece, Setting, Slot } from './card.ts';
import { columnsFor, rowPieces, shownText } from './column.ts';
import { cutFor, LINE, ROW, snapped, widthFor } from './measures.ts';
import type { Net, NetNode } from './net.ts';
import { fieldSpot } from './spots.ts';

export const PORT = 12;
const MOST_ROWS = 5;
const WIDEST = 136;

/** The fields that have a box of their own for the arrow's tail, at the sides of a node's last row. */
export function portsOf({ form, linkage }: Net): string[] {
  if (!linkage || (form !== 'list' && form !== 'binary')) return [];
  const back = form === 'list' && linkage.back !== undefined ? [linkage.back] : [];
  return [...back, ...linkage.fields];
}

/** One value needs no label, which the structure's title gives. An arrow needs a row to leave from. */
const isBrief = ({ data }: NetNode, setting: Setting): boolean =>
  data.length <= 1 && data.every((spot) => shownText(setting, spot) !== undefined);

/** The size of each of a net's nodes. */
export function nodeSize(net: Net, setting: Setting): Size {
  const { key, nodes, linkage } = net;
  const ports = portsOf(net).length * PORT;
  const parent = linkage?.back !== undefined && net.form !== 'list' ? PORT : 0;
  let [width, rows] = [32, 1];
  for (const node of nodes) {
    if (node.vertex) width = Math.max(width, widthFor([node.text ?? ''], WIDEST));
    if (!node.thing) continue;
    const { label, value } = isBrief(node, setting)
      ? {
          label: ports,
          value: widthFor(
            node.data.map((spot) => shownText(setting, spot) ?? ''),
            WIDEST,
          ),
        }
      : columnsFor(node.data.slice(0, MOST_ROWS), setting, key);
    width = Math.max(width, label + value, widthFor([nameOf(node.thing)], WIDEST) + parent);
    if (!isBrief(node, setting))
      rows = Math.max(rows, Math.min(MOST_ROWS, node.data.length) + Number(ports > 0));
  }
  // A fold has its count above its word.
  if (nodes.some(({ thing, vertex }) => !thing && !vertex)) width = Math.max(width, 64);
  return {
    width: setting.reserve(`node ${key}`, snapped(width)),
    height: setting.reserve(`rows ${key}`, net.holder ? 32 : LINE + rows * ROW),
  };
}

/** A node's pieces. `leadsLeft` says of a link field whether its target stands to the left. */
export function nodePieces(
  node: NetNode,
  net: Net,
  { width, height }: Size,
  setting: Setting,
  leadsLeft: (field: string) => boolean,
): Piece[] {
  const { thing, vertex, data, text = '' } = node;
  const whole = boxAt(0, 0, width, height);
  if (vertex) return [slot(whole, vertex, cutFor(text, width))];
  if (!thing) return gapPieces(whole, text);
  const portAt = (field: string, x: number, y: number, tall: number): Slot[] => {
    const spot = data.some(({ key }) => key === field) ? undefined : fieldSpot(thing, field);
    return spot ? [slot(boxAt(x, y, PORT, tall), spot, undefined)] : [];
  };
  const names = portsOf(net);
  // In a list, a port faces its target, so a reversed link is seen to have turned round.
  const isTurned = net.form === 'list' && leadsLeft(names.at(-1) ?? '');
  const [right = '', left = ''] = [...names].reverse();
  const bottom = height - ROW;
  const [before, after] = isTurned ? [right, left] : [left, right];
  const ports = [...portAt(before, 0, bottom, ROW), ...portAt(after, width - PORT, bottom, ROW)];

  const back = net.form === 'list' ? undefined : net.linkage?.back;
  const isLeft = back !== undefined && leadsLeft(back);
  const parent = back === undefined ? [] : portAt(back, isLeft ? 0 : width - PORT, 0, LINE);
  const name = boxAt(isLeft ? PORT : 0, 0, width - parent.length * PORT, LINE);
  if (data.length + ports.length + parent.length === 0)
    return [plate(whole, 'head'), words(whole, cutFor(nameOf(thing), width), 'name')];
  const head = [
    plate(whole, 'body'),
    plate(boxAt(0, 0, width, LINE), 'head'),
    words(name, cutFor(nameOf(thing), name.width), 'name'),
  ];
  if (!isBrief(node, setting)) {
    const shown =
      data.length > MOST_ROWS
        ? [...data.slice(0, MOST_ROWS - 1), { more: data.length - MOST_ROWS + 1 }]
        : data;
    const { label } = columnsFor(data.slice(0, MOST_ROWS), setting, net.key);
    return [
      ...head,
      ...rowPieces(shown, setting, { label, value: width - label }, LINE),
      ...ports,
      ...parent,
    ];
  }
  const x = ports[0]?.x === 0 ? PORT : 0;
  const box = boxAt(x, LINE, width - ports.length * PORT, height - LINE);
  const value = data.map((spot) =>
    slot(box, spot, cutFor(shownText(setting, spot) ?? '', box.width)),
  );
  return [...head, ...value, ...ports, ...parent];
}
