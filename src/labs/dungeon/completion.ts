import { labelsByCommand } from '../../../machines/dungeon/classes/command.ts';
import { Player } from '../../../machines/dungeon/classes/player.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { keyOf, wordsOf } from '../../../machines/dungeon/names.ts';
import { namesOf } from '../../../machines/dungeon/replies.ts';

/** The whole lines that what has been typed could become, from what the player can see. */
export function completions(game: Game, typed: string): string[] {
  const start = typed.trimStart().toLowerCase();
  if (start === '') return [];
  const { location, inventory } = new Player(game);
  const ways = location.exits.map(({ direction }) => direction);
  if (!start.includes(' ')) {
    const words = [...game.commands.keys(), ...ways];
    return words.filter((word) => word.startsWith(start) && word !== start);
  }

  const [label = '', ...rest] = wordsOf(start);
  const [floor, pack] = [namesOf(location.floor.items), namesOf(inventory.items)];
  const wares = namesOf(location.wares);
  const doors = location.exits.filter(({ key }) => key).map(({ direction }) => direction);
  const choices: Record<string, readonly string[]> = {
    move: ways,
    look: [...namesOf(location.characters), ...floor, ...wares, ...pack, ...ways],
    take: floor,
    drop: pack,
    buy: wares,
    sell: pack,
    lock: doors,
    unlock: doors,
    help: [...labelsByCommand(game.commands).values()].map(([first = '']) => first),
  };
  const begun = rest.filter((word) => label !== 'pick' || word !== 'up').join(' ');
  return (choices[game.commands.get(label)?.id ?? ''] ?? [])
    .filter((name) => ` ${keyOf(name)}`.includes(` ${begun}`))
    .map((name) => `${label} ${name}`)
    .filter((line) => line.toLowerCase() !== start);
}
