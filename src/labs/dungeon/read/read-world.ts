import { Character } from '../../../../machines/dungeon/classes/character.ts';
import { Item } from '../../../../machines/dungeon/classes/item.ts';
import { STARTING_GOLD, USUAL_WEIGHT_LIMIT, weightOf } from '../../../../machines/dungeon/world.ts';
import type { Goal, Room, World } from '../../../../machines/dungeon/world.ts';
import { parseLenientJson } from '../../../text/lenient-json.ts';
import { withoutFences } from '../../../text/normalize-text.ts';
import { Field } from './field.ts';
import { readExits } from './read-exits.ts';
import type { Site } from './read-exits.ts';
import { Register } from './register.ts';

interface Registers {
  readonly places: Register<Site>;
  readonly items: Register<Item>;
  readonly characters: Register<Character>;
}

/** Reads a world file, or throws an `InputError` at the value that is wrong. */
export function readWorld(text: string): World {
  const root = new Field(parseLenientJson(withoutFences(text)), 'the world');
  // prettier-ignore
  const given = root.fields(
    'title', 'welcome', 'start', 'gold', 'weightLimit', 'inventory', 'goal', 'locations',
  );
  const known: Registers = {
    places: new Register('location'),
    items: new Register('item'),
    characters: new Register('character'),
  };
  const locations = given.locations ?? root.missing('locations');
  const rooms = locations.list('a location').map((field, id) => readRoom(field, id, known));
  if (rooms.length === 0) locations.fail('the world has no locations', 'add at least one');

  const inventory = readItems(given.inventory, known);
  const weightLimit = given.weightLimit?.number(3) ?? USUAL_WEIGHT_LIMIT;
  if (weightOf(inventory) > weightLimit) {
    const problem = `the inventory weighs ${weightOf(inventory)}, over the limit of ${weightLimit}`;
    given.inventory?.fail(problem, 'lighten it, or raise "weightLimit"');
  }
  readExits(rooms, known.places, known.items);
  const world: World = {
    title: given.title?.text(100) || undefined,
    welcome: given.welcome?.text() ?? '',
    // Less `exits`, which would keep the whole parsed file alive.
    rooms: rooms.map(({ id, name, description, passages, characters, items, stock }) => {
      return { id, name, description, passages, characters, items, stock };
    }),
    start: given.start ? known.places.find(given.start, 'the start is').id : 0,
    gold: given.gold?.number(0) ?? STARTING_GOLD,
    weightLimit,
    inventory,
    goal: undefined,
  };
  return { ...world, goal: given.goal && readGoal(given.goal, world, known) };
}

function readRoom(field: Field, id: number, known: Registers): Room & Site {
  const given = field.fields('name', 'description', 'exits', 'items', 'shop', 'characters');
  const { exits } = given;
  const site = known.places.add(given.name ?? field.missing('name'), (name) => ({
    id,
    name,
    exits,
    passages: [],
  }));
  const characters = (given.characters?.list('a character') ?? []).map((entry) => {
    const { name = entry.missing('name'), description } = entry.fields('name', 'description');
    return known.characters.add(name, (called) => new Character(called, description?.text() ?? ''));
  });
  return {
    ...site,
    description: given.description?.text() ?? '',
    characters,
    items: readItems(given.items, known),
    stock: given.shop && readItems(given.shop, known),
  };
}

function readItems(list: Field | undefined, { items }: Registers): Item[] {
  return (list?.list('an item') ?? []).map((field) => {
    const given = field.fields('name', 'description', 'weight', 'price');
    const description = given.description?.text() ?? '';
    const [weight, price] = [given.weight?.number(3) ?? 1, given.price?.number(0) ?? 0];
    const name = given.name ?? field.missing('name');
    return items.add(name, (called) => new Item(called, description, weight, price));
  });
}

function readGoal(field: Field, world: World, { places, items }: Registers): Goal {
  const given = field.fields('location', 'item', 'message');
  if (!given.location && !given.item)
    field.fail('the goal asks for nothing', 'give it a "location", an "item" or both');
  const room = given.location && places.find(given.location, 'the goal is at').id;
  const item = given.item && items.find(given.item, 'the goal needs');
  if (item && item.weight > world.weightLimit)
    given.item?.fail('the item of the goal is too heavy to carry', 'raise "weightLimit"');
  if ((room ?? world.start) === world.start && (!item || world.inventory.includes(item)))
    field.fail('the goal is reached before the game begins', 'choose another location or item');
  return { room, item, message: given.message?.text() || 'You have won!' };
}
