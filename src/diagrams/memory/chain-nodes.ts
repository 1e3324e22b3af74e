import type { Thing } from '../../trace/memory.ts';
import { nameOf } from '../../trace/show.ts';
import { boxAt, plate, slot, words } from './card.ts';
import type { Piece, Setting } from './card.ts';
import { shownText } from './column.ts';
import { cutFor, GRID, LINE, ROW, widthFor } from './measures.ts';
import { fieldSpot, firstSpots, textOf } from './spots.ts';
import type { Spot } from './spots.ts';

const [PORT, WIDEST_CELL, LEAST_NODE] = [2 * GRID, 96, 64];

export interface ChainNodes {
  readonly width: number;
  /** Names the cells, which have no labels. */
  readonly legend: string;
  readonly piecesOf: (node: Thing) => Piece[];
}

/** Nodes of one size, each with its cells in a row and its `link` field last. */
export function chainNodes(
  nodes: readonly Thing[],
  link = '',
  key: string,
  setting: Setting,
): ChainNodes {
  const { memory, reserve } = setting;
  const dataOf = (node: Thing): Spot[] =>
    firstSpots(memory, node, Infinity).filter((spot) => spot.key !== link);
  const widths: number[] = [];
  for (const [index, { cell }] of nodes.flatMap((node) => [...dataOf(node).entries()])) {
    const own = widthFor([textOf(memory, cell.value)], WIDEST_CELL);
    widths[index] = reserve(`chained ${key} ${index}`, Math.max(widths[index] ?? ROW, own));
  }
  const cells = widths.reduce((sum, one) => sum + one, PORT);
  const width = reserve(`node ${key}`, Math.max(LEAST_NODE, cells, widthFor(nodes.map(nameOf))));
  const piecesOf = (node: Thing): Piece[] => {
    const name = boxAt(0, 0, width, LINE);
    const pieces: Piece[] = [plate(name, 'head'), words(name, cutFor(nameOf(node), width), 'name')];
    let x = 0;
    for (const [index, spot] of dataOf(node).entries()) {
      const box = boxAt(x, LINE, (widths[index] ?? ROW) + (index === 0 ? width - cells : 0), ROW);
      const text = cutFor(shownText(setting, spot) ?? textOf(memory, spot.cell.value), box.width);
      pieces.push(slot(box, spot, text));
      x += box.width;
    }
    const spot = fieldSpot(node, link);
    if (spot) pieces.push(slot(boxAt(x, LINE, width - x, ROW), spot, undefined));
    return pieces;
  };
  const [first] = nodes;
  const labels = first ? [...dataOf(first).map(({ label }) => label), link] : [];
  return { width, piecesOf, legend: first ? `${first.type.name}: ${labels.join(', ')}` : '' };
}
