import type { Game } from '../../../machines/dungeon/game.ts';
import { the } from '../../../machines/dungeon/names.ts';
import { namesOf } from '../../../machines/dungeon/replies.ts';
import { roomOf, weightOf } from '../../../machines/dungeon/world.ts';
import { counted, listed, quoted } from '../../../machines/kit/words.ts';
import type { TextList } from '../lab.ts';

export function dungeonVariables({ world, here, gold, pack, turn }: Game): Record<string, string> {
  return {
    line: turn ? quoted(turn.line) : '–',
    input: turn?.input?.toString() ?? '–',
    command: turn?.command === null ? 'null' : (turn?.command?.className ?? '–'),
    response: turn?.response?.toString() ?? '–',
    location: roomOf(world, here).name,
    gold: String(gold),
    weight: `${weightOf(pack)} of ${world.weightLimit}`,
  };
}

/** Each line that was typed, and under it the start of its reply. */
export function dungeonLists({ lines, replies }: Game): TextList[] {
  const at: TextList['at'] = (index) =>
    index % 2 === 0
      ? { text: `> ${lines.get(index / 2) ?? ''}` }
      : { text: (replies.get(index >> 1) ?? '').replaceAll('\n', ' '), muted: true };
  return [{ title: 'Turns', length: lines.length + replies.length, follow: 'last', at }];
}

/** What the game has printed. The lines typed are not in it: a terminal has shown them already. */
export function dungeonTranscript({ greeting, replies }: Game): {
  length: number;
  get(index: number): string | undefined;
} {
  const get = (index: number): string | undefined => {
    const text = index === 0 ? greeting : replies.get(index - 1);
    return text === undefined ? undefined : `${text}\n`;
  };
  return { length: greeting === undefined ? 0 : replies.length + 1, get };
}

export function dungeonSummary({ world, here, gold, pack, replies, ending }: Game): string {
  const verb = { won: 'Won', quit: 'Quit', playing: 'Now' }[ending ?? 'playing'];
  const carried = listed(namesOf(pack)) || 'nothing';
  const place = `${verb} in ${the(roomOf(world, here))} after ${counted(replies.length, 'turn')}`;
  return `${place}, with ${gold} gold, carrying ${carried}.`;
}
