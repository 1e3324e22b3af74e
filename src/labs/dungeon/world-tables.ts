import type { Item } from '../../../machines/dungeon/classes/item.ts';
import { roomOf } from '../../../machines/dungeon/world.ts';
import type { Passage, World } from '../../../machines/dungeon/world.ts';
import type { Table } from '../../spec/step-definition.ts';

/** A world for a report: how it starts and is won, its locations, and its items. */
export function worldTables(world: World): Table[] {
  const { rooms, goal } = world;
  const nameOf = (room: number): string => roomOf(world, room).name;
  const aims = [
    ...(goal?.room === undefined ? [] : [`reach ${nameOf(goal.room)}`]),
    ...(goal?.item ? [`carry ${goal.item.name}`] : []),
  ];
  const exitOf = ({ direction, to, door }: Passage): string => {
    const lock =
      door &&
      ` (${door.name}, ${door.startsLocked ? 'locked' : 'unlocked'}; key: ${door.key.name})`;
    return `${direction}: ${nameOf(to)}${lock ?? ''}`;
  };
  const rowsOf = (items: readonly Item[], place: string): string[][] =>
    items.map(({ name, weight, price }) => [name, place, String(weight), String(price)]);
  const items = [
    ...rowsOf(world.inventory, 'carried'),
    ...rooms.flatMap(({ name, items: lying, stock = [] }) => [
      ...rowsOf(lying, name),
      ...rowsOf(stock, `${name}, for sale`),
    ]),
  ];
  return [
    [
      ['Start', 'Gold', 'Weight limit', 'Goal'],
      [
        nameOf(world.start),
        String(world.gold),
        String(world.weightLimit),
        aims.join(', and ') || 'none',
      ],
    ],
    [
      ['Location', 'Description', 'Exits', 'Characters'],
      ...rooms.map(({ name, description, passages, characters }) => [
        name,
        description,
        passages.map(exitOf).join('\n'),
        characters.map((character) => character.name).join('\n'),
      ]),
    ],
    ...(items.length > 0 ? [[['Item', 'Where', 'Weight', 'Price'], ...items]] : []),
  ];
}
