import { lifeline, observe } from '../../kit/observe.ts';
import { capitalised } from '../../kit/words.ts';
import { Description } from '../description.ts';
import type { Direction } from '../directions.ts';
import type { Game } from '../game.ts';
import { the } from '../names.ts';
import { roomOf } from '../world.ts';
import type { Passage, Room } from '../world.ts';
import type { Item } from './item.ts';

/** A way out of a location. It can be locked only if it has a key. */
export class Exit {
  readonly [lifeline]: string;
  /** @hidden */
  private readonly game: Game;
  /** @hidden */
  private readonly passage: Passage;

  /** @hidden */
  constructor(game: Game, passage: Passage) {
    this[lifeline] = `${passage.direction}:Exit`;
    this.game = game;
    this.passage = passage;
  }

  get direction(): Direction {
    return this.passage.direction;
  }

  /** @hidden */
  get name(): string {
    return this.passage.door?.name ?? `way ${this.direction}`;
  }

  get destination(): Room {
    return roomOf(this.game.world, this.passage.to);
  }

  get key(): Item | null {
    return this.passage.door?.key ?? null;
  }

  /** @hidden */
  get locked(): boolean {
    const { door } = this.passage;
    return door !== undefined && (this.game.locked.get(door.id) ?? door.startsLocked);
  }

  isLocked(): boolean {
    return this.locked;
  }

  setLocked(locked: boolean): void {
    const { door } = this.passage;
    if (door) this.game.locked = this.game.locked.with(door.id, locked);
  }

  describe(): Description {
    const state = this.locked ? 'is locked' : `leads to ${the(this.destination)}`;
    return new Description(this.passage.description, `${capitalised(the(this))} ${state}.`);
  }
}

observe(Exit);
