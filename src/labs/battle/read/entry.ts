import type { Place } from '../../../../machines/kit/input-error.ts';
import { nearest } from '../../../../machines/kit/nearest.ts';
import { quoted } from '../../../../machines/kit/words.ts';

/** Each field under its own name first, then the other names that files give it. */
const SPELLINGS = {
  party: ['party', 'team', 'side', 'partyno', 'partynumber'],
  name: ['name', 'fighter', 'fightername', 'character'],
  hp: ['hp', 'health', 'healthpoints', 'hitpoints'],
  strength: ['strength', 'str'],
  dexterity: ['dexterity', 'dex'],
  playable: ['playable', 'isplayable'],
  head: ['head'],
  armor: ['armor', 'armour', 'body'],
  left: ['left', 'lefthand', 'leftarm'],
  right: ['right', 'righthand', 'rightarm'],
};

export type Field = keyof typeof SPELLINGS;
export const FIELDS = Object.keys(SPELLINGS) as Field[];
export const REQUIRED: readonly Field[] = ['party', 'name', 'hp', 'strength', 'dexterity'];

export interface Cell {
  readonly text: string;
  readonly place: Place;
}

/** One fighter as either kind of file writes it, before any check. */
export interface Entry {
  readonly party: 1 | 2;
  readonly place: Place;
  readonly cells: Partial<Record<Field, Cell>>;
}

/** What a reader knows beside the entries. */
export interface Notes {
  readonly guesses: Set<string>;
  /** The sign that groups thousands where a number such as `1.000` could be read two ways. */
  thousands: ',' | '.';
}

/** A heading or key in lower case, without spaces or punctuation. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The document spells it `Equiption`, so files may too. */
export const EQUIPMENT = /^equip(ment|tion)/;

export function fieldNamed(text: string): Field | undefined {
  const key = keyOf(text.slice(0, 100).replace(/\(.*\)/, '')).replace(EQUIPMENT, '');
  return FIELDS.find((field) => SPELLINGS[field].includes(key));
}

export function noteIgnored({ guesses }: Notes, kind: 'column' | 'key', text: string): void {
  const meant = nearest(text.slice(0, 100), [...FIELDS, 'equipment']);
  const hint = meant && meant !== text ? ` If it means "${meant}", rename it.` : '';
  if (guesses.size < 50) guesses.add(`The ${kind} ${quoted(text)} is ignored.${hint}`);
}
