import { counted } from '../../../machines/kit/words.ts';
import type { Datum, Memory, Thing } from '../../trace/memory.ts';
import { nameOf } from '../../trace/show.ts';
import { boxAt, extentOf, gapPieces, plate, slot, words } from './card.ts';
import type { Block, Card, Piece, Setting } from './card.ts';
import { columnsFor, markedRows, pointerBeside, rowPieces } from './column.ts';
import { indexesAmong, latestKey, windowOf } from './folding.ts';
import { distinct } from './markers.ts';
import { cutFor, GAP, LINE, ROW, widthFor } from './measures.ts';
import { titleOf } from './naming.ts';
import {
  fieldSpot,
  firstSpots,
  isCollection,
  isPlain,
  isSpot,
  itemSpot,
  textOf,
  thingAt,
} from './spots.ts';
import type { Gap, Spot } from './spots.ts';
import { pointersUnder } from './strip.ts';

const SAME_WIDTH = 112;
const MARKER_ROOM = 40;

/** A collection whose items are drawn in its rows: a grid, or records under their fields' names. */
export interface Table {
  readonly thing: Thing;
  readonly shown: readonly (Spot | Gap)[];
  /** Of one kind, and each once however many cells hold it. */
  readonly rows: readonly Thing[];
}

interface Column {
  readonly one: number | string | Gap;
  readonly x: number;
  readonly width: number;
}

function spotIn(row: Thing, { one }: Pick<Column, 'one'>): Spot | undefined {
  if (typeof one === 'object') return undefined;
  return typeof one === 'string' ? fieldSpot(row, one) : itemSpot(row, one);
}

/** A board's letters are bare. A digit or a space keeps the quotes that tell it from a number or a hole. */
function cellText(memory: Memory, value: Datum): string {
  return typeof value === 'string' && /^[^\d\s\p{C}]$/u.test(value) ? value : textOf(memory, value);
}

function columnsOf(
  { thing, rows }: Table,
  setting: Setting,
  span: number,
  keys: number[],
): Column[] {
  const { memory, reserve } = setting;
  const textsOf = (one: Column['one']): string[] =>
    typeof one === 'object'
      ? []
      : [
          String(one),
          ...rows.map((row) => cellText(memory, spotIn(row, { one })?.cell.value ?? 0)),
        ];
  const cellFor = (key: string, all: readonly Column['one'][], most?: number): number =>
    reserve(`cell ${thing.id} ${key}`, Math.max(ROW, widthFor(all.flatMap(textsOf), most)));
  let x = 0;
  const placed = (one: Column['one'], width: number): Column => ({
    one,
    width,
    x: (x += width) - width,
  });
  const [first] = rows;
  if (first && !isCollection(first)) {
    const names = firstSpots(memory, first, Infinity).map(({ key }) => String(key));
    const most = Math.max(48, 8 * Math.floor(span / names.length / 8));
    return names.map((name) => placed(name, cellFor(name, [name], most)));
  }
  const size = Math.max(...rows.map(({ items }) => items.size));
  const guess = cellFor('', size > 0 ? [0, size - 1] : [], 96);
  const latest = rows.reduce((one, other) => (other.changed > one.changed ? other : one));
  const interests = [...indexesAmong(latestKey(latest)), ...keys];
  const window = windowOf(size, Math.floor(span / guess), interests);
  const width = Math.max(guess, cellFor('', window, 96));
  return window.map((one) => placed(one, typeof one === 'object' ? ROW : width));
}

export function tableBlock(table: Table, setting: Setting): Block {
  const { thing, shown, rows } = table;
  const { memory, marks, room } = setting;
  const isGrid = rows.every(isCollection);
  const spine = columnsFor(shown, setting, String(thing.id));
  const left = spine.label + spine.value + GAP;
  const across = distinct([...marks.within(thing.id), ...rows.flatMap(({ id }) => marks.of(id))]);
  const names = isGrid || rows.every(isPlain) ? 0 : widthFor(rows.map(nameOf));
  const columns = columnsOf(
    table,
    setting,
    room.width - left - names - MARKER_ROOM,
    indexesAmong(across.map(({ key }) => key)),
  );
  const isShared =
    shown.filter((one) => isSpot(one) && thingAt(memory, one.cell.value)).length > rows.length;
  const width = Math.max(
    isShared ? SAME_WIDTH : 56,
    extentOf(columns.map((one) => ({ ...one, y: 0, height: 0 }))).width,
  );
  const marked = markedRows(thing, shown, setting);
  const top = 2 * LINE;
  const body = boxAt(0, top, spine.label + spine.value, shown.length * ROW);
  const title = titleOf(thing);
  const pieces: Piece[] = [
    words(boxAt(0, 0, widthFor([title]), LINE), cutFor(title, widthFor([title])), 'name', 'start'),
    plate(body, 'body'),
    ...rowPieces(shown, setting, spine, top),
    ...columns.map(({ one, x, width }) => {
      const text = typeof one === 'object' ? '…' : String(one);
      return words(boxAt(left + x, LINE, width, LINE), cutFor(text, width), 'muted');
    }),
    ...[...marked].map(([row, text]) => pointerBeside(text, left + width + names, top + row * ROW)),
    ...pointersUnder(
      across.flatMap((mark) => {
        const column = columns.find(({ one }) => one === mark.key);
        return column ? [[mark, left + column.x + column.width / 2] as const] : [];
      }),
      top + body.height,
    ),
  ];

  const cards = new Map<Thing, Card>();
  const firstLabels = new Map<Thing, string>();
  for (const [number, one] of shown.entries()) {
    const row = isSpot(one) ? thingAt(memory, one.cell.value) : undefined;
    if (!isSpot(one) || !row || !rows.includes(row)) continue;
    const y = top + number * ROW;
    if (cards.has(row)) {
      const text = `same as [${firstLabels.get(row)}]`;
      pieces.push(words(boxAt(left + 16, y, widthFor([text]), ROW), text, 'plain', 'start'));
      continue;
    }
    const cells = columns.flatMap((column, index): Piece[] => {
      const [spot, box] = [spotIn(row, column), boxAt(column.x, 0, column.width, ROW)];
      const goesOn = row.items.size - 1 > Number(columns[index - 1]?.one);
      if (typeof column.one === 'object' && goesOn) return gapPieces(box, '…');
      if (!spot) return [];
      const isIndexed = marked.has(number) && across.some(({ key }) => key === column.one);
      const text = cutFor(cellText(memory, spot.cell.value), box.width);
      return [slot(box, spot, text, isIndexed ? 'indexed' : undefined)];
    });
    const empty = boxAt(0, 0, 56, ROW);
    if (cells.length === 0) cells.push(...gapPieces(empty, 'empty'));
    const own = boxAt(0, 0, extentOf(cells).width, ROW);
    if (names > 0)
      cells.push(words(boxAt(width, 0, names, ROW), cutFor(nameOf(row), names), 'name', 'start'));
    const key = String(row.id);
    const place = { x: left, y, ...extentOf(cells) };
    cards.set(row, {
      key,
      look: 'row',
      thing: row,
      ids: [row.id],
      ...place,
      body: own,
      pieces: cells,
    });
    firstLabels.set(row, one.label);
  }
  const key = String(thing.id);
  const whole = { x: 0, y: 0, ...extentOf(pieces) };
  const all: Card[] = [
    { key, look: 'object', thing, ids: [thing.id], ...whole, body, pieces },
    ...cards.values(),
  ];
  const count = thing.items.size + thing.entries.size || thing.fields.size;
  const form = isGrid && thing.type.kind === 'list' ? 'grid' : 'table';
  return {
    key,
    form,
    cards: all,
    links: [],
    summary: `${title}, a ${form} of ${counted(count, 'row')}`,
    isFolded: !shown.every(isSpot) || columns.some(({ one }) => typeof one === 'object'),
    ...extentOf(all),
  };
}
