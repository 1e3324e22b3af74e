import { isReference } from '../../trace/memory.ts';
import type { Thing } from '../../trace/memory.ts';
import { boxAt, extentOf, plate, slot, words } from './card.ts';
import type { Block, Piece, Pointer, Setting } from './card.ts';
import { moreText } from './folding.ts';
import { cutFor, ROW, WIDEST_LABEL, widthFor } from './measures.ts';
import { countOf, titleOf } from './naming.ts';
import { isCollection, isSpot, spelledOut, spotAt, textOf } from './spots.ts';
import type { Gap, Spot } from './spots.ts';

export interface Columns {
  readonly label: number;
  readonly value: number;
}

/** What is written in a cell; nothing, where an arrow starts in it. */
export function shownText(
  { memory, isDrawn, isElsewhere }: Setting,
  { cell: { value } }: Spot,
): string | undefined {
  if (!isReference(value) || isElsewhere?.(value.ref)) return textOf(memory, value);
  return isDrawn(value.ref) ? undefined : (spelledOut(memory, value) ?? textOf(memory, value));
}

export function columnsFor(shown: readonly (Spot | Gap)[], setting: Setting, key: string): Columns {
  const spots = shown.filter(isSpot);
  const labels = spots.flatMap(({ label }) => label || []);
  const label = setting.reserve(`label ${key}`, labels[0] ? widthFor(labels, WIDEST_LABEL) : 0);
  const values = spots.map((spot) => shownText(setting, spot) ?? '0');
  const gaps = shown.flatMap((one) => (isSpot(one) ? [] : moreText(one)));
  const value = Math.max(ROW, widthFor(values), widthFor(gaps) - label);
  return { label, value: setting.reserve(`value ${key}`, value) };
}

/** Cells one above the other, each with its label on its left. */
export function rowPieces(
  shown: readonly (Spot | Gap)[],
  setting: Setting,
  { label, value }: Columns,
  top: number,
): Piece[] {
  return shown.flatMap((one, row): Piece[] => {
    const y = top + row * ROW;
    if (!isSpot(one)) return [words(boxAt(0, y, label + value, ROW), moreText(one), 'muted')];
    const text = shownText(setting, one);
    const tone = one.part === 'items' ? 'muted' : 'plain';
    return [
      ...(one.label ? [words(boxAt(0, y, label, ROW), cutFor(one.label, label), tone, 'end')] : []),
      slot(boxAt(label, y, value, ROW), one, text && cutFor(text, value)),
    ];
  });
}

/** The markers of a thing whose cells are in rows, by row. */
export function markedRows(
  thing: Thing,
  shown: readonly (Spot | Gap)[],
  { memory, marks }: Setting,
): Map<number, string> {
  const rows = new Map<number, string>();
  for (const { name, key } of marks.of(thing.id)) {
    const wanted = spotAt(memory, thing, key)?.key;
    const found = shown.findIndex((one) => isSpot(one) && one.key === wanted);
    const row = thing.type.kind === 'list' && key === thing.items.size ? shown.length : found;
    if (row >= 0) rows.set(row, rows.has(row) ? `${rows.get(row)}, ${name}` : name);
  }
  return rows;
}

export function pointerBeside(text: string, x: number, y: number): Pointer {
  const width = widthFor([text], 96);
  return {
    kind: 'pointer',
    ...boxAt(x, y, width + 8, ROW),
    text: cutFor(text, width),
    tip: 'left',
  };
}

/** An object with its fields, or a collection whose cells hold arrows or long values. */
export function columnBlock(thing: Thing, shown: readonly (Spot | Gap)[], setting: Setting): Block {
  const { id, type } = thing;
  const isFolded = !shown.every(isSpot);
  const title = titleOf(thing);
  const { label, value } = columnsFor(shown, setting, String(id));
  const width = Math.max(label + value, widthFor([title]));
  const [head, body] = [boxAt(0, 0, width, ROW), boxAt(0, 0, width, (shown.length + 1) * ROW)];
  const pieces = [
    plate(body, 'body'),
    plate(head, 'head'),
    words(head, cutFor(title, width), 'name'),
    ...rowPieces(shown, setting, { label, value: width - label }, ROW),
    // Arrows leave from the middle of each row, so a marker stands clear of them.
    ...[...markedRows(thing, shown, setting)].map(([row, text]) => {
      const one = shown[row];
      const hasArrow = one && isSpot(one) && shownText(setting, one) === undefined;
      const pointer = pointerBeside(text, width, (row + 1) * ROW);
      return hasArrow ? { ...pointer, y: pointer.y - 8, height: 16 } : pointer;
    }),
  ];
  const size = extentOf(pieces);
  return {
    key: String(id),
    form: !isCollection(thing)
      ? 'record'
      : type.kind === 'list'
        ? 'array'
        : (type.kind as 'map' | 'set'),
    cards: [
      { key: String(id), look: 'object', thing, ids: [id], x: 0, y: 0, ...size, body, pieces },
    ],
    links: [],
    summary: `${title}, with ${countOf(thing)}`,
    isFolded,
    ...size,
  };
}
