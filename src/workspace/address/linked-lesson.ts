import type { Sight } from '../../labs/runs/link.ts';
import { newId } from '../storage/kinds.ts';
import type { Shelves } from '../storage/shelves.ts';

type Place = NonNullable<Sight['lesson']>;

const LONGEST_LINKED = 20_000;

/** An address carries the text of a user's lesson, unless that is long. */
export function linkedText(text: string): string | undefined {
  return text.length <= LONGEST_LINKED ? text : undefined;
}

/**
 * Where a link's slide is in this browser. A link shows the text that it carries, beside a version
 * that the user has written here and never over it. The browser's own history shows the user's.
 */
export function arrivedPlace(shelves: Shelves, place: Place, isOwnHistory: boolean): Place {
  const kept = shelves.lesson.get(place.id);
  if (!kept || kept.isReceived || place.text === undefined || kept.text === place.text)
    return place;
  if (isOwnHistory) return { ...place, text: linkedText(kept.text) };
  const same = [...shelves.lesson].find(([, { text }]) => text === place.text);
  return { ...place, id: same?.[0] ?? newId() };
}
