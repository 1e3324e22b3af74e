import { withCommas } from '../kit/words.ts';
import type { Equipment } from './classes/equipment.ts';
import type { Fighter } from './classes/fighter.ts';
import type { Party } from './classes/party.ts';
import { membersOf } from './line-up.ts';
import type { Slot } from './roster.ts';

export interface MenuEntry {
  readonly number: number;
  readonly label: string;
}

export function eventMenu(fighter: Fighter): MenuEntry[] {
  return fighter.getEventTypes().map((label, index) => ({ number: index + 1, label }));
}

/** The living, each under its number in the party, so that a number always means the same enemy. */
export function enemyMenu(party: Party): MenuEntry[] {
  return membersOf(party).flatMap((fighter, index) =>
    fighter.isAlive() ? [{ number: index + 1, label: fighter.badge.label }] : [],
  );
}

export function menuLine(heading: string, entries: readonly MenuEntry[]): string {
  return `${heading}:  ${entries.map(({ number, label }) => `${number}) ${label}`).join('  ')}`;
}

export function statsOf(fighter: Fighter): [name: string, value: number][] {
  return [
    ['STR', fighter.getStrength()],
    ['DEX', fighter.getDexterity()],
    ['ATK', fighter.getAttack()],
    ['DEF', fighter.getDefense()],
    ['EVA', fighter.getEvade()],
  ];
}

export function fighterLine(fighter: Fighter): string {
  const { playable, timeOfMove } = fighter.sheet;
  const name = `${playable ? '>' : ' '} ${fighter.badge.label.padEnd(15)}`;
  const stats = statsOf(fighter).map(([stat, value]) => `${stat} ${String(value).padEnd(2)}`);
  const next = fighter.isAlive() ? `next ${timeOfMove}` : 'dead';
  return `${name} HP ${withCommas(fighter.getHp()).padEnd(3)} ${stats.join(' ')} ${next}`;
}

export function slotsOf(equipment: Equipment): [slot: Slot, item: string][] {
  return [
    ['head', equipment.getHead()],
    ['armor', equipment.getArmor()],
    ['left', equipment.getLeft()],
    ['right', equipment.getRight()],
  ];
}

/** `head: cap`, for each slot that holds something. */
export function wornOf(equipment: Equipment): string[] {
  return slotsOf(equipment).flatMap(([slot, item]) => (item ? [`${slot}: ${item}`] : []));
}
