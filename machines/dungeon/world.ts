import type { Character } from './classes/character.ts';
import type { Item } from './classes/item.ts';
import type { Direction } from './directions.ts';

export const STARTING_GOLD = 100;
export const USUAL_WEIGHT_LIMIT = 10;

/** A door with a lock. The exits on its two sides share it. */
export interface Door {
  readonly id: number;
  readonly name: string;
  readonly key: Item;
  readonly startsLocked: boolean;
}

export interface Passage {
  readonly direction: Direction;
  /** The id of the room that it leads to. */
  readonly to: number;
  readonly description: string;
  readonly door: Door | undefined;
}

export interface Room {
  /** Its place in the world's list. */
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly passages: readonly Passage[];
  readonly characters: readonly Character[];
  /** What lies here at the start. */
  readonly items: readonly Item[];
  /** What is for sale at the start. Only a shop has this. */
  readonly stock: readonly Item[] | undefined;
}

/** The game is won by being in the room while carrying the item. One of them may be left out. */
export interface Goal {
  readonly room: number | undefined;
  readonly item: Item | undefined;
  readonly message: string;
}

/** What a world file says, checked. It never changes: all that play changes is in `Game`. */
export interface World {
  readonly title: string | undefined;
  readonly welcome: string;
  readonly rooms: readonly Room[];
  readonly start: number;
  readonly gold: number;
  readonly weightLimit: number;
  readonly inventory: readonly Item[];
  readonly goal: Goal | undefined;
}

export function roomOf({ rooms }: World, id: number): Room {
  const room = rooms[id];
  if (!room) throw new Error(`The world has no room ${id}.`);
  return room;
}

/** Rounded to thousandths, so that 0.1 and 0.2 weigh exactly 0.3. */
export function weightOf(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + Math.round(item.weight * 1000), 0) / 1000;
}
