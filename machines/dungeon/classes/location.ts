import { lifeline, observe } from '../../kit/observe.ts';
import { Description } from '../description.ts';
import { directionOf } from '../directions.ts';
import type { Game } from '../game.ts';
import { matching } from '../names.ts';
import { headed, namesOf, waysOut } from '../replies.ts';
import type { Room } from '../world.ts';
import type { Character } from './character.ts';
import { Exit } from './exit.ts';
import { Inventory } from './inventory.ts';
import type { Item } from './item.ts';

/** A room as it is now. Like the player, it is a short-lived view of the machine's context. */
export class Location {
  readonly [lifeline]: string = 'here:Location';
  /** @hidden */
  protected readonly game: Game;
  /** @hidden */
  protected readonly room: Room;

  /** @hidden */
  constructor(game: Game, room: Room) {
    this.game = game;
    this.room = room;
  }

  get name(): string {
    return this.room.name;
  }

  /** @multiplicity 0..10 */
  get exits(): Exit[] {
    return this.room.passages.map((passage) => new Exit(this.game, passage));
  }

  get characters(): readonly Character[] {
    return this.room.characters;
  }

  get floor(): Inventory {
    const { game, room } = this;
    return new Inventory('floor', {
      get: () => game.floors.get(room.id) ?? room.items,
      set: (items) => (game.floors = game.floors.with(room.id, items)),
    });
  }

  /** What is for sale here: nothing, except in a shop. @hidden */
  get wares(): readonly Item[] {
    return [];
  }

  containsExit(name: string): boolean {
    return exitCalled(name, this.exits) !== undefined;
  }

  getExit(name: string): Exit {
    const exit = exitCalled(name, this.exits);
    if (!exit) throw new Error(`There is no exit ${name}: ask containsExit first.`);
    return exit;
  }

  describe(): Description {
    const prices = this.wares.map(({ name, price }) => `${name} (${price} gold)`);
    return new Description(
      `${this.name}. ${this.room.description}`.trim(),
      headed('With you', namesOf(this.characters)),
      headed('You see', namesOf(this.floor.items)),
      headed('For sale', prices),
      waysOut(this.exits),
    );
  }
}

observe(Location);

/** An exit goes by its direction, by its door's name, by "door", or by where it leads. */
function exitCalled(name: string, exits: readonly Exit[]): Exit | undefined {
  const direction = directionOf(name.replace(/ (door|gate|exit)$|^(door|gate|exit) /, ''));
  if (direction) return exits.find((exit) => exit.direction === direction);
  const doors = exits.filter((exit) => exit.key);
  const places = exits.map((exit) => ({ exit, name: exit.destination.name }));
  const readings = [
    matching(name, doors),
    name === 'door' ? doors : [],
    matching(name, places).map(({ exit }) => exit),
  ];
  return readings.find((found) => found.length === 1)?.[0];
}
