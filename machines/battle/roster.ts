export const SLOTS = ['head', 'armor', 'left', 'right'] as const;
export type Slot = (typeof SLOTS)[number];
export type PartyNumber = 1 | 2;

/** A fighter as a file gives it. An empty slot holds `''`. */
export interface Recruit {
  readonly name: string;
  readonly hp: number;
  readonly strength: number;
  readonly dexterity: number;
  readonly playable: boolean;
  readonly equipment: Readonly<Record<Slot, string>>;
}

/** Both parties before the battle. */
export interface Roster {
  readonly party1: readonly Recruit[];
  readonly party2: readonly Recruit[];
}

/** A name for each recruit that no other has: two goblins are `Goblin A` and `Goblin B`. */
export function labelsOf({ party1, party2 }: Roster): string[] {
  const names = [...party1, ...party2].map(({ name }) => name);
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    const lettered = Array.from('ABCDEFGHIJKL', (letter) => `${name} ${letter}`);
    const label = lettered.find((one) => !taken.has(one)) ?? name;
    taken.add(label);
    return label;
  });
}

/** The same parties, with the computer choosing for everyone. */
export function unattended({ party1, party2 }: Roster): Roster {
  const automatic = (recruit: Recruit): Recruit => ({ ...recruit, playable: false });
  return { party1: party1.map(automatic), party2: party2.map(automatic) };
}
