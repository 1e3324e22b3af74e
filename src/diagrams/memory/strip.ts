import type { Thing } from '../../trace/memory.ts';
import { boxAt, extentOf, gapPieces, plate, slot, words } from './card.ts';
import type { Block, Piece, Pointer, Setting } from './card.ts';
import { foldedSpots, moreText } from './folding.ts';
import { isLetters } from './letters.ts';
import type { Mark } from './markers.ts';
import { clamped, cutFor, GRID, LINE, ROW, widthFor } from './measures.ts';
import { countOf, titleOf } from './naming.ts';
import { isSpot, sizeOf, spotAt, textOf } from './spots.ts';
import type { Gap, Spot } from './spots.ts';

const ROOMY_CELL = 32;
const GAP_WIDTH = 64;
const EMPTY_WIDTH = 56;
const SAMPLE = 8;

/** Markers under the cells whose middles are given, each in the first line that has room for it. */
export function pointersUnder(marks: readonly (readonly [Mark, number])[], y: number): Pointer[] {
  const pointers: Pointer[] = [];
  for (const [{ name }, middle] of marks) {
    const width = widthFor([name], 96);
    const x = middle - width / 2;
    const above = pointers.filter((one) => one.x + 4 < x + width && x + 4 < one.x + one.width);
    const top = Math.max(y, extentOf(above).height);
    const isFirst = !above.some((one) => one.x + one.width / 2 === middle);
    const box = boxAt(x, top, width, isFirst ? ROW : LINE);
    const text = cutFor(name, width);
    pointers.push({ kind: 'pointer', ...box, text, tip: isFirst ? 'up' : undefined });
  }
  return pointers;
}

/** An array, a set or a map of short values, from left to right, with its markers underneath. */
export function stripBlock(thing: Thing, setting: Setting): Block {
  const { memory, room, reserve } = setting;
  const { id, type, items } = thing;
  const marks = setting.marks.of(id);
  // A marker may stand just outside either end.
  const isBefore = marks.some(({ key }) => key === -1) && type.kind === 'list';
  const left = reserve(`before ${id}`, isBefore ? ROW : 0);
  const span = room.width - left - ROW;
  const isRoomy = !isLetters(thing) && reserve(`size ${id}`, sizeOf(thing)) * ROOMY_CELL <= span;
  const cellFor = (spots: readonly Spot[]): number => {
    const values = spots.map(({ cell }) => textOf(memory, cell.value));
    const labels = spots.filter(({ part }) => part !== 'items').map(({ label }) => label);
    return Math.max(
      isRoomy ? ROOMY_CELL : ROW,
      widthFor(values),
      widthFor([...labels, String(items.size - 1)]),
    );
  };
  const keys = marks.map(({ key }) => key);
  const sample = foldedSpots(memory, thing, SAMPLE, keys).filter(isSpot);
  const guess = reserve(`cell ${id}`, cellFor(sample));
  const perLine = Math.max(2, Math.floor(span / guess));
  const mostLines = setting.isCrowded ? 1 : clamped(Math.floor(room.height / 150), 2, 12);
  const most = mostLines * perLine;
  const foldedLines = Math.min(mostLines, Math.max(2, mostLines - 1));
  const shown = foldedSpots(
    memory,
    thing,
    sizeOf(thing) <= most ? most : foldedLines * perLine - 1,
    keys,
    Math.ceil(GAP_WIDTH / guess),
  );
  const width = reserve(`cell ${id}`, Math.max(guess, cellFor(shown.filter(isSpot))));

  const lines: { one: Spot | Gap; x: number; width: number }[][] = [[]];
  let x = left;
  for (const one of shown) {
    const own = isSpot(one) ? width : one.more > 0 ? GAP_WIDTH : ROW;
    if (x > left && x + own > left + span) {
      x = left;
      lines.push([]);
    }
    lines.at(-1)?.push({ one, x, width: own });
    x += own;
  }

  const isFolded = !shown.every(isSpot);
  const title = isFolded ? `${titleOf(thing)}: ${countOf(thing)}` : titleOf(thing);
  const titleWidth = widthFor([title], span);
  // A short array has its name at its end, so that many of them fit beside the frames. A folded one's end moves.
  const isLong =
    type.kind !== 'list' || isFolded || lines.length > 1 || x + titleWidth > room.width;
  const top = reserve(`title ${id}`, isLong ? LINE : 0);
  const pieces: Piece[] = [];
  const isKeyed = type.kind !== 'list' && type.kind !== 'set';
  const head = isKeyed ? ROW : type.kind === 'list' || isFolded ? LINE : 0;
  let y = top;
  for (const [number, line] of lines.entries()) {
    for (const { one, x, width } of line) {
      const above = boxAt(x, y, width, head);
      if (!isSpot(one)) {
        pieces.push(...gapPieces(boxAt(x, y, width, head + ROW), moreText(one)));
        continue;
      }
      if (isKeyed) pieces.push(plate(above, 'head'));
      if (one.label)
        pieces.push(words(above, cutFor(one.label, width), isKeyed ? 'plain' : 'muted'));
      const text = cutFor(textOf(memory, one.cell.value), width);
      pieces.push(slot(boxAt(x, y + head, width, ROW), one, text));
    }
    const middleOf = ({ key }: Mark): number | undefined => {
      const last = line.at(-1);
      if (type.kind === 'list' && key === -1) return number === 0 ? left / 2 : undefined;
      if (type.kind === 'list' && key === items.size && number === lines.length - 1)
        return (last ? last.x + last.width : left) + ROW / 2;
      const wanted = spotAt(memory, thing, key)?.key;
      const cell = line.find(({ one }) => isSpot(one) && one.key === wanted);
      return cell && cell.x + cell.width / 2;
    };
    y += head + ROW;
    const pointers = pointersUnder(
      marks.flatMap((mark) => [middleOf(mark)].flatMap((at) => (at ? [[mark, at] as const] : []))),
      y,
    );
    pieces.push(...pointers);
    y += reserve(`under ${id}`, Math.max(GRID, extentOf(pointers).height - y));
  }
  const firstLine = extentOf((lines[0] ?? []).map((one) => boxAt(one.x, 0, one.width, 0))).width;
  const body = boxAt(left, top + head, shown.length > 0 ? firstLine - left : EMPTY_WIDTH, ROW);
  if (shown.length === 0) pieces.push(...gapPieces(body, 'empty'));
  const name =
    top > 0 ? boxAt(left, 0, titleWidth, LINE) : boxAt(left + body.width, head, titleWidth, ROW);
  pieces.push(words(name, cutFor(title, titleWidth), 'name', 'start'));
  const size = extentOf(pieces);
  return {
    key: String(id),
    form: type.kind === 'list' ? 'array' : type.kind === 'set' ? 'set' : 'map',
    cards: [{ key: String(id), look: 'row', thing, ids: [id], x: 0, y: 0, ...size, body, pieces }],
    links: [],
    summary: `${titleOf(thing)}, with ${countOf(thing)}`,
    isFolded,
    ...size,
  };
}
