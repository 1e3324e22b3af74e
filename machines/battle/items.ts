import type { Slot } from './roster.ts';

export interface Item {
  readonly name: string;
  /** A word by which a longer name is known as this item: "Iron helm" is a helmet. */
  readonly word: string;
  readonly attack: number;
  readonly defense: number;
  readonly evade: number;
}

function item(name: string, attack: number, defense: number, evade: number, word = name): Item {
  return { name, word, attack, defense, evade };
}

const HELD = [
  item('dagger', 3, 0, 1),
  item('staff', 3, 1, 0),
  item('club', 4, 0, 0),
  item('bow', 5, 0, 2),
  item('sword', 6, 0, 0),
  item('axe', 9, 0, -3),
  item('buckler', 0, 1, 2),
  item('shield', 0, 3, 0),
];

/** What each slot can hold, with its modifiers for attack, defense and evasion. */
export const ITEMS: Readonly<Record<Slot, readonly Item[]>> = {
  head: [item('cap', 0, 1, 0), item('hood', 0, 0, 3), item('helmet', 0, 3, -1, 'helm')],
  armor: [
    item('robe', 0, 1, 2),
    item('leather', 0, 2, 0),
    item('chain mail', 0, 4, -2, 'chain'),
    item('plate', 0, 7, -5),
  ],
  left: HELD,
  right: HELD,
};

/** The item that a slot's text stands for. Anything else is worn for show, and changes nothing. */
export function itemIn(slot: Slot, text: string): Item | undefined {
  const lower = text.toLowerCase();
  return ITEMS[slot].find(({ word }) => lower.includes(word));
}
