import { SLOTS } from '../../../machines/battle/roster.ts';
import type { Recruit, Roster } from '../../../machines/battle/roster.ts';
import { FIELDS } from './read/entry.ts';

/** The parties as a table with its header. */
export function rosterTable({ party1, party2 }: Roster): string[][] {
  const rowOf = (party: number, one: Recruit): string[] => [
    ...[party, one.name, one.hp, one.strength, one.dexterity].map(String),
    one.playable ? 'yes' : 'no',
    ...SLOTS.map((slot) => one.equipment[slot]),
  ];
  return [
    [...FIELDS],
    ...party1.map((one) => rowOf(1, one)),
    ...party2.map((one) => rowOf(2, one)),
  ];
}
