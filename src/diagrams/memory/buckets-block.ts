import { counted } from '../../../machines/kit/words.ts';
import { BUCKET_HEIGHT, isNode } from './buckets.ts';
import type { Buckets } from './buckets.ts';
import { boxAt, extentOf, gapPieces, plate, words } from './card.ts';
import type { Block, Card, Link, Piece, Setting } from './card.ts';
import { chainNodes } from './chain-nodes.ts';
import { columnsFor, markedRows, pointerBeside, rowPieces, shownText } from './column.ts';
import { moreText } from './folding.ts';
import { cutFor, GAP, GRID, LINE, ROW, widthFor } from './measures.ts';
import { titleOf } from './naming.ts';
import { isSpot } from './spots.ts';

/** Each bucket is a row: its cell of the array, and then its nodes from left to right. */
export function bucketsBlock({ thing, shown, chains, linkage }: Buckets, setting: Setting): Block {
  const { memory, reserve, room } = setting;
  const key = String(thing.id);
  const {
    width,
    legend: fields,
    piecesOf,
  } = chainNodes(chains.flat().filter(isNode), linkage?.fields[0], key, setting);
  const spine = columnsFor(shown, setting, key);
  const left = spine.label + spine.value + GAP;
  const marked = markedRows(thing, shown, setting);
  const [pieces, cards, links]: [Piece[], Card[], Link[]] = [[], [], []];
  let y = LINE + GRID;
  for (const [row, one] of shown.entries()) {
    const chain = chains[row] ?? [];
    const hasArrow = isSpot(one) && shownText(setting, one) === undefined;
    const height = reserve(`bucket ${key} ${row}`, hasArrow ? BUCKET_HEIGHT : ROW);
    const middle = y + (height - ROW) / 2;
    const cell = rowPieces([one], setting, spine, middle);
    const tall = { y, height, look: marked.has(row) ? 'indexed' : undefined } as const;
    pieces.push(...cell.map((piece) => (piece.kind === 'slot' ? { ...piece, ...tall } : piece)));
    for (const [column, link] of chain.entries()) {
      const box = boxAt(left + column * (width + GAP), y, width, LINE + ROW);
      const node = isNode(link) ? link : undefined;
      const before = column > 0 ? cards.at(-1) : undefined;
      const own = node ? String(node.id) : `more ${before?.key}`;
      const gap = isNode(link) ? '' : moreText(link);
      cards.push({
        ...box,
        key: own,
        look: node ? 'node' : 'fold',
        thing: node,
        ids: node ? [node.id] : [],
        pieces: node ? piecesOf(node) : gapPieces({ ...box, x: 0, y: 0 }, gap),
      });
      const slot = before?.pieces.findLast((piece) => piece.kind === 'slot');
      const isLit = slot?.spot.cell.step === memory.step;
      if (before) links.push({ from: before.key, to: own, slot, spot: slot?.spot, isLit });
    }
    const end = left - GAP + chain.length * (width + GAP);
    if (marked.has(row)) pieces.push(pointerBeside(marked.get(row) ?? '', end, middle));
    y += height;
  }
  const title = titleOf(thing);
  const body = boxAt(0, LINE + GRID, left - GAP, y - LINE - GRID);
  const [name, legend] = [widthFor([title]), widthFor([fields], room.width / 2)];
  pieces.unshift(
    plate(body, 'body'),
    words(boxAt(0, 0, name, LINE), cutFor(title, name), 'name', 'start'),
    words(boxAt(Math.max(left, name), 0, legend, LINE), cutFor(fields, legend), 'muted', 'start'),
  );
  const whole = { x: 0, y: 0, ...extentOf(pieces) };
  const all: Card[] = [
    { key, look: 'object', thing, ids: [thing.id], ...whole, body, pieces },
    ...cards,
  ];
  return {
    key,
    form: 'table',
    cards: all,
    links,
    summary: `${title}, with ${counted(thing.items.size, 'bucket')}`,
    isFolded: !shown.every(isSpot) || cards.some(({ look }) => look === 'fold'),
    ...extentOf(all),
  };
}
