import { locationOf } from '../../../machines/dungeon/classes/player.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { namesOf } from '../../../machines/dungeon/replies.ts';

/** All that a command could change, as plain values under the names that a failure gives them. */
function stateOf(game: Game): Record<string, unknown> {
  const locations = game.world.rooms.map(({ id }) => locationOf(game, id));
  return {
    'the location': game.here,
    'the gold': game.gold,
    'the pack': namesOf(game.pack),
    'a floor': locations.map(({ floor }) => namesOf(floor.items)),
    'a stock': locations.map(({ wares }) => namesOf(wares)),
    'a lock': locations.map(({ exits }) => exits.map(({ locked }) => locked)),
    'whether the game is over': game.ending,
  };
}

export function changesBetween(before: Game, after: Game): string[] {
  const [old, now] = [stateOf(before), stateOf(after)];
  return Object.keys(old).filter((part) => JSON.stringify(old[part]) !== JSON.stringify(now[part]));
}
