import { isReference } from '../../trace/memory.ts';
import type { Thing } from '../../trace/memory.ts';
import type { Setting } from './card.ts';
import type { Recogniser } from './recognise.ts';
import { firstSpots, isCollection, isPlain, sizeOf, thingAt } from './spots.ts';
import type { Spot } from './spots.ts';

const MOST_IN_RECORD_ROW = 6;
const LEAST_SIDE = 3;
const SAMPLED = 8;

/**
 * The items of a collection that can be drawn in its rows: lists of primitives, a board's lists of
 * objects, or like records.
 */
export function rowsOf(
  thing: Thing,
  shown: readonly Spot[],
  { memory, reserve }: Setting,
  recogniser: Recogniser,
): Thing[] {
  if (!isCollection(thing) && !(isPlain(thing) && sizeOf(thing) > 2)) return [];
  const items = [...new Set(shown.flatMap(({ cell }) => thingAt(memory, cell.value) ?? []))];
  const isEver = (what: string, isSo: boolean): boolean =>
    reserve(`${what} ${thing.id}`, Number(isSo)) > 0;
  const isMany = isEver('many', sizeOf(thing) > 4);
  const width = items[0]?.items.size ?? 0;
  const isEven = items.every((item) => item.items.size === width);
  const isBoard = isEver('board', isEven && Math.min(thing.items.size, width) >= LEAST_SIDE);
  const shapeOf = (item: Thing): string | undefined => {
    const { kind, name } = item.type;
    const values = firstSpots(memory, item, SAMPLED)
      .map(({ cell }) => cell.value)
      .filter(isReference);
    if (kind === 'list' && item.fields.size === 0) {
      const isFlat = values.every(
        (value) => isBoard && thingAt(memory, value)?.type.kind === 'object',
      );
      return isFlat ? kind : undefined;
    }
    const isRecord = kind === 'object' && isCollection(thing) && (isMany || isPlain(item));
    const isShort = item.fields.size > 0 && item.fields.size <= MOST_IN_RECORD_ROW;
    const isRow = isRecord && isShort && values.length === 0 && !recogniser.linkage(item);
    return isRow ? `${name} ${item.fields.keySeq().join()}` : undefined;
  };
  const shapes = items.map(shapeOf);
  const isUniform = shapes[0] !== undefined && shapes.every((shape) => shape === shapes[0]);
  return isUniform && (isCollection(thing) || items.length > 2) ? items : [];
}
