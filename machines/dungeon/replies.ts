import { nearest } from '../kit/nearest.ts';
import { capitalised, listed, quoted, someOf } from '../kit/words.ts';
import type { Exit } from './classes/exit.ts';
import type { Item } from './classes/item.ts';
import type { Player } from './classes/player.ts';
import { DIRECTIONS, directionOf } from './directions.ts';
import { the, wordsOf } from './names.ts';
import type { Named } from './names.ts';
import { weightOf } from './world.ts';

// The refusals that several commands share. Each says what would work instead.

const MOST_LISTED = 20;

/** `Here: a, b and c.`, or nothing for an empty list. */
export function headed(heading: string, entries: readonly string[]): string {
  return entries.length > 0 ? `${heading}: ${someOf(entries, 'and', MOST_LISTED)}.` : '';
}

export function namesOf(things: readonly Named[]): string[] {
  return things.map(({ name }) => name);
}

export function sentences(...parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join(' ');
}

export function suggestion(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? '' : `Did you mean ${quoted(meant)}?`;
}

/** Why a name picked out no thing, or too many. `denial` is such as "You carry no". */
export function unmatched(
  denial: string,
  name: string,
  found: readonly Named[],
  among: readonly Named[],
): string {
  if (found.length > 1)
    return `Which do you mean: ${listed(found.slice(0, MOST_LISTED).map(the), 'or')}?`;
  const names = namesOf(among);
  const hint = suggestion(name, [...names, ...names.flatMap(wordsOf)]);
  return sentences(`${denial} ${quoted(name)}.`, hint || headed('Choose from', names));
}

export function waysOut(exits: readonly Exit[]): string {
  const ways = exits.map(({ direction, locked }) => (locked ? `${direction} (locked)` : direction));
  return headed('Exits', ways) || 'There is no way out.';
}

export function noSuchExit(name: string, exits: readonly Exit[]): string {
  const direction = directionOf(name);
  const hint = direction ? '' : suggestion(name, DIRECTIONS);
  return sentences(`There is no exit ${direction ?? quoted(name)} here.`, hint, waysOut(exits));
}

export function tooHeavy(item: Item, { inventory, weightLimit }: Player): string {
  const load = `it weighs ${item.weight}, and you carry ${weightOf(inventory.items)} of ${weightLimit}`;
  const mend = item.weight > weightLimit ? 'You could never lift it.' : 'Drop something first.';
  return `${capitalised(the(item))} is too heavy: ${load}. ${mend}`;
}
