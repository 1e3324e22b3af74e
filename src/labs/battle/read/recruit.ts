import { itemIn, ITEMS } from '../../../../machines/battle/items.ts';
import { checkName, checkStat, rangeOf } from '../../../../machines/battle/limits.ts';
import type { Stat } from '../../../../machines/battle/limits.ts';
import type { Recruit, Slot } from '../../../../machines/battle/roster.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed, quoted, shortened } from '../../../../machines/kit/words.ts';
import type { Cell, Entry, Field, Notes } from './entry.ts';
import { readNumber } from './number.ts';

const MAX_ITEM_LENGTH = 60;
const YES = /^(y|yes|t|true|1|1[.,]0+|x|✓|✔|on|wahr|ja|vrai|oui|verdadero|sí|si)$/i;
const NO = /^(|n|no|f|false|0|0[.,]0+|-|–|off|falsch|nein|faux|non|falso)$/i;
const NOTHING = /^(none|nothing|empty|null|n\/?a|nan|[-–—])$/i;

/** Checks one fighter. `position` counts from 1 in its party, and names a fighter with no name. */
export function recruitOf({ party, place, cells }: Entry, position: number, notes: Notes): Recruit {
  const unnamed = `fighter ${position} of party ${party}`;
  const cell = (field: Field): Cell => tidy(cells[field] ?? { text: '', place }, unnamed, field);
  const name = checkName(unnamed, cell('name').text, cell('name').place);
  const who = `${name} (party ${party})`;
  const stat = (field: Stat): number => statOf(who, field, cell(field), notes);
  const item = (slot: Slot): string => itemOf(who, slot, cell(slot), notes);
  const recruit = {
    name,
    hp: stat('hp'),
    strength: stat('strength'),
    dexterity: stat('dexterity'),
    playable: isPlayable(who, cell('playable')),
    equipment: {
      head: item('head'),
      armor: item('armor'),
      left: item('left'),
      right: item('right'),
    },
  };
  if (recruit.hp === 0) notes.guesses.add(`${who} has 0 hp, and so starts dead.`);
  return recruit;
}

function tidy({ text, place }: Cell, who: string, field: Field): Cell {
  const plain = text
    .normalize()
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (!/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(plain)) return { text: plain, place };
  throw new InputError(`${who} has a control character in its ${field}`, 'delete it', place);
}

function statOf(who: string, stat: Stat, { text, place }: Cell, notes: Notes): number {
  const value = readNumber(text, notes.thousands);
  // Adding 0 turns -0, which a run file cannot hold, into 0.
  if (typeof value === 'number') return checkStat(who, stat, value + 0, place);
  const problem = text ? `${who} has ${stat} ${quoted(text)}` : `${who} has no ${stat}`;
  const doubt = value === 'ambiguous' ? ', which may or may not be in thousands' : '';
  throw new InputError(`${problem}${doubt}`, `give ${rangeOf(stat)}, in plain digits`, place);
}

function isPlayable(who: string, { text, place }: Cell): boolean {
  if (YES.test(text)) return true;
  if (NO.test(text) || NOTHING.test(text)) return false;
  throw new InputError(`${who} has playable ${quoted(text)}`, 'give yes or no', place);
}

function itemOf(who: string, slot: Slot, cell: Cell, { guesses }: Notes): string {
  const [text, place] = [cell.text.normalize('NFKC').trim(), cell.place];
  if (text === '' || NOTHING.test(text)) return '';
  if (shortened(text, MAX_ITEM_LENGTH) !== text) {
    const mend = `give a name of at most ${MAX_ITEM_LENGTH} characters`;
    throw new InputError(`${who} has ${slot} ${quoted(text)}`, mend, place);
  }
  const known = itemIn(slot, text)?.name;
  if (known === text.toLowerCase()) return text;
  const choices = listed(
    ITEMS[slot].map(({ name }) => name),
    'or',
  );
  guesses.add(
    known
      ? `${quoted(text)} counts as "${known}".`
      : `${quoted(text)} changes no stats: for ${slot}, the equipment table has ${choices}.`,
  );
  return text;
}
