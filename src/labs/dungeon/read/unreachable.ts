import type { Item } from '../../../../machines/dungeon/classes/item.ts';
import { roomOf } from '../../../../machines/dungeon/world.ts';
import type { Room, World } from '../../../../machines/dungeon/world.ts';
import { quoted, someOf } from '../../../../machines/kit/words.ts';

const MOST_NAMED = 5;

/** A world that is still being written may have such places, so this warns and does not refuse. */
export function unreachableWarnings(world: World): string[] {
  const reached = reachable(world);
  const names = world.rooms.filter((room) => !reached.has(room)).map(({ name }) => quoted(name));
  if (names.length === 0) return [];
  const places = someOf(names, 'or', MOST_NAMED);
  return [`The player can never reach ${places}: an exit is missing, or a key is locked away.`];
}

/** Where a player with any amount of gold and strength could go. */
function reachable(world: World): Set<Room> {
  const rooms = new Set([roomOf(world, world.start)]);
  const keys = new Set(world.inventory);
  const awaiting = new Map<Item, Room[]>();
  // A Set's loop also visits what is added meanwhile.
  for (const { items, stock = [], passages } of rooms) {
    for (const item of [...items, ...stock]) {
      keys.add(item);
      for (const room of awaiting.get(item) ?? []) rooms.add(room);
    }
    for (const { to, door } of passages) {
      const room = roomOf(world, to);
      if (!door?.startsLocked || keys.has(door.key)) rooms.add(room);
      else awaiting.set(door.key, [...(awaiting.get(door.key) ?? []), room]);
    }
  }
  return rooms;
}
