import { lifeline, observe } from '../../kit/observe.ts';
import type { Game } from '../game.ts';
import { roomOf, weightOf } from '../world.ts';
import type { Exit } from './exit.ts';
import { Inventory } from './inventory.ts';
import type { Item } from './item.ts';
import { Location } from './location.ts';
import { Shop } from './shop.ts';

/** The receiver of every command: all that a command changes, it reaches from here. */
export class Player {
  readonly [lifeline] = 'player:Player';
  /** @hidden */
  private readonly game: Game;

  /** @hidden */
  constructor(game: Game) {
    this.game = game;
  }

  get gold(): number {
    return this.game.gold;
  }

  get weightLimit(): number {
    return this.game.world.weightLimit;
  }

  get location(): Location {
    return locationOf(this.game, this.game.here);
  }

  /** For the commands that the machine runs only while trading. @hidden */
  get shop(): Shop {
    const { location } = this;
    if (location instanceof Shop) return location;
    throw new Error(`${location.name} is no shop: guard the command with needsShop.`);
  }

  get inventory(): Inventory {
    const { game } = this;
    return new Inventory('pack', { get: () => game.pack, set: (items) => (game.pack = items) });
  }

  walk(exit: Exit): void {
    this.game.here = exit.destination.id;
    this.game.visited = this.game.visited.with(this.game.here, true);
  }

  canCarry(item: Item): boolean {
    return weightOf([...this.game.pack, item]) <= this.weightLimit;
  }

  canAfford(price: number): boolean {
    return price <= this.gold;
  }

  pay(gold: number): void {
    this.game.gold -= gold;
  }

  earn(gold: number): void {
    this.game.gold += gold;
  }
}

observe(Player);

export function locationOf(game: Game, id: number): Location {
  const room = roomOf(game.world, id);
  return room.stock ? new Shop(game, room) : new Location(game, room);
}
