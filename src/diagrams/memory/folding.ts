import { withCommas } from '../../../machines/kit/words.ts';
import type { Datum, Memory, Thing } from '../../trace/memory.ts';
import { clamped } from './measures.ts';
import { fieldSpot, firstSpots, isCollection, itemSpot, spotAt } from './spots.ts';
import type { Gap, Spot } from './spots.ts';

const MOST_INTERESTS = 5;

export const moreText = ({ more }: Gap): string => (more > 0 ? `${withCommas(more)} more` : '…');

/**
 * The indexes to show in `most` places, of which a gap takes `gapCost`: those of interest, both
 * ends, and whole pages around them, so that the window stays still while an index walks along.
 */
export function windowOf(
  size: number,
  most: number,
  interests: readonly number[],
  gapCost = 1,
): (number | Gap)[] {
  if (size <= most) return Array.from({ length: size }, (_, index) => index);
  const wanted = [...new Set(interests.map((one) => clamped(one, 0, size - 1)))].slice(
    0,
    MOST_INTERESTS,
  );
  const chosen = new Set<number>();
  const isEdge = (index: number): number => Number(index < 0 || index >= size || chosen.has(index));
  let cost = gapCost;
  /** Adds the page that each index is on, or none if they would cost more than `limit`. */
  const add = (indexes: readonly number[], length: number, limit = most): void => {
    const [before, added] = [cost, [] as number[]];
    for (const one of indexes)
      for (let index = one - (one % length), left = length; left > 0; index += 1, left -= 1) {
        if (isEdge(index)) continue;
        cost += 1 + gapCost * (1 - isEdge(index - 1) - isEdge(index + 1));
        chosen.add(index);
        added.push(index);
      }
    if (cost <= limit) return;
    for (const index of added) chosen.delete(index);
    cost = before;
  };
  add([...wanted, 0, size - 1], 1, Infinity);
  for (const length of [2, 4, 8, 16]) add(wanted, length);
  for (let index = 1; index < most && cost < most; index += 1) add([index], 1);

  const shown: (number | Gap)[] = [];
  let next = 0;
  for (const index of [...chosen].sort((one, other) => one - other)) {
    if (index > next) shown.push(index === next + 1 ? next : { more: index - next });
    shown.push(index);
    next = index + 1;
  }
  return shown;
}

/** A key's position costs a walk of the whole map, so those of interest stand between the ends. */
function keyedWindow(
  memory: Memory,
  thing: Thing,
  most: number,
  interests: readonly Datum[],
): (Spot | Gap)[] {
  const isMap = isCollection(thing);
  const size = (isMap ? thing.entries : thing.fields).size;
  const last = isMap
    ? thing.entries.valueSeq().reverse().first()?.key
    : thing.fields.keySeq().reverse().first();
  const [end, ...others] = [last ?? null, ...interests.slice(0, MOST_INTERESTS)].flatMap(
    (key) => spotAt(memory, thing, key) ?? [],
  );
  const first = firstSpots(memory, thing, Math.max(1, most - 5));
  const seen = new Set([...first, end].map((spot) => spot?.key));
  const middle = others.filter(({ key }) => !seen.has(key) && seen.add(key));
  const gap = { more: size - first.length - middle.length - 1 };
  return [...first, gap, ...middle, ...(middle.length > 0 ? [{ more: 0 }] : []), end ?? gap];
}

/** The key of the cell that was written last. */
export function latestKey({ latest, entries }: Thing): Datum[] {
  const key = latest?.part === 'entries' ? entries.get(String(latest.key))?.key : latest?.key;
  return key === undefined ? [] : [key];
}

export const indexesAmong = (keys: readonly Datum[]): number[] =>
  keys.filter((key): key is number => Number.isInteger(key));

/** A thing's cells, folded around `keys` and its latest write where there are more than `most`. */
export function foldedSpots(
  memory: Memory,
  thing: Thing,
  most: number,
  keys: readonly Datum[],
  gapCost = 1,
): (Spot | Gap)[] {
  const interests = [...latestKey(thing), ...keys];
  const { items, entries, fields, type } = thing;
  const contents =
    type.kind === 'list'
      ? windowOf(items.size, most, indexesAmong(interests), gapCost).map((one) =>
          typeof one === 'number' ? (itemSpot(thing, one) as Spot) : one,
        )
      : (isCollection(thing) ? entries : fields).size <= Math.max(most, 8)
        ? firstSpots(memory, thing, Infinity)
        : keyedWindow(memory, thing, most, interests);
  if (!isCollection(thing) || fields.size === 0) return contents;
  const own = [...fields.keySeq().take(most)].flatMap((key) => fieldSpot(thing, key) ?? []);
  return [...contents, ...own, ...(fields.size > most ? [{ more: fields.size - most }] : [])];
}
