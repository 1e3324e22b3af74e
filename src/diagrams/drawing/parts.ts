import { someOf } from '../../../machines/kit/words.ts';
import { fits } from './boxes.ts';
import type { Size } from './shape.ts';

export interface Part<Item, Layout> {
  readonly items: readonly Item[];
  readonly layout: Layout;
}

/** The first of some ways to lay a diagram out that fits the room, or else the last. */
export async function firstFitting<Way, Layout extends Size>(
  ways: readonly [Way, ...Way[]],
  room: Size,
  layOut: (way: Way) => Promise<Layout>,
): Promise<Layout> {
  let layout = await layOut(ways[0]);
  for (const way of ways.slice(1)) if (!fits(layout, room)) layout = await layOut(way);
  return layout;
}

/**
 * Deals a diagram's items, in order, into parts that each fit the room. A group, such as a class
 * with its members, is divided only if it does not fit alone.
 */
export async function inParts<Item, Layout extends Size>(
  groups: readonly (readonly Item[])[],
  room: Size,
  layOut: (items: readonly Item[]) => Promise<Layout>,
): Promise<Part<Item, Layout>[]> {
  const parts: Part<Item, Layout>[] = [];
  const pending = [...groups];
  const first = async (count: number): Promise<Part<Item, Layout>> => {
    const items = pending.slice(0, count).flat();
    return { items, layout: await layOut(items) };
  };
  // Each try is a layout, so the search starts from the count that suited the part before.
  let count = 1;
  while (pending.length > 0) {
    count = Math.min(count, pending.length);
    let part = await first(count);
    while (fits(part.layout, room) && count < pending.length) {
      const larger = await first(count + 1);
      if (!fits(larger.layout, room)) break;
      [part, count] = [larger, count + 1];
    }
    while (!fits(part.layout, room) && count > 1) part = await first((count -= 1));
    if (fits(part.layout, room) || part.items.length === 1) {
      parts.push(part);
      pending.splice(0, count);
    } else {
      const half = Math.ceil(part.items.length / 2);
      pending.splice(0, 1, part.items.slice(0, half), part.items.slice(half));
    }
  }
  return parts;
}

/** What a part holds, briefly enough for a caption. */
export const contentsOf = (names: readonly string[]): string => someOf(names, 'and', 4);

/** Stands in a box for what another part shows. Every digit is as wide as 0. */
export const seePart = (number = 100): string => `see part ${number}`;
