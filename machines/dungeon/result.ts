import type { Game } from './game.ts';
import { namesOf } from './replies.ts';
import { roomOf } from './world.ts';

export interface DungeonResult {
  readonly location: string;
  readonly gold: number;
  /** The names of the items carried, in the order in which they were picked up. */
  readonly inventory: readonly string[];
  readonly finished: boolean;
  /** One for each line sent. The welcome is not among them. */
  readonly replies: readonly string[];
}

export function resultOf({ world, here, gold, pack, ending, replies }: Game): DungeonResult {
  return {
    location: roomOf(world, here).name,
    gold,
    inventory: namesOf(pack),
    finished: ending !== undefined,
    replies: replies.toArray(),
  };
}
