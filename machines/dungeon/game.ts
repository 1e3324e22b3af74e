import { Vector } from '../kit/vector.ts';
import type { Command } from './classes/command.ts';
import type { CommandResponse } from './classes/command-response.ts';
import type { Item } from './classes/item.ts';
import type { ParsedInput } from './classes/parsed-input.ts';
import type { World } from './world.ts';

export interface GameInput {
  readonly world: World;
  readonly commands: ReadonlyMap<string, Command>;
}

/** The latest turn, which its phases fill in one by one. */
export interface Turn {
  readonly line: string;
  readonly input?: ParsedInput;
  /** `null` if the table has no such label. */
  readonly command?: Command | null;
  readonly response?: CommandResponse;
}

/** The machine's context. Each field is immutable, so a step's copy of it is a shallow one. */
export interface Game extends GameInput {
  /** The id of the player's room. */
  here: number;
  gold: number;
  pack: readonly Item[];
  /** By room, where play has changed what the world began with. */
  floors: Vector<readonly Item[]>;
  stocks: Vector<readonly Item[]>;
  /** By door, likewise. */
  locked: Vector<boolean>;
  visited: Vector<true>;
  greeting: string | undefined;
  /** What the player has typed. All but perhaps the last have a reply. */
  lines: Vector<string>;
  replies: Vector<string>;
  turn: Turn | undefined;
  ending: 'won' | 'quit' | undefined;
}

export function newGame({ world, commands }: GameInput): Game {
  const nowhere: Vector<true> = Vector.EMPTY;
  return {
    world,
    commands,
    here: world.start,
    gold: world.gold,
    pack: world.inventory,
    floors: Vector.EMPTY,
    stocks: Vector.EMPTY,
    locked: Vector.EMPTY,
    visited: nowhere.with(world.start, true),
    greeting: undefined,
    lines: Vector.EMPTY,
    replies: Vector.EMPTY,
    turn: undefined,
    ending: undefined,
  };
}

export function isGoalReached({ world: { goal }, here, pack }: Game): boolean {
  if (!goal) return false;
  return (goal.room ?? here) === here && (!goal.item || pack.includes(goal.item));
}
