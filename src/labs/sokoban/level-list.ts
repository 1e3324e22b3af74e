import { InputError } from '../../../machines/kit/input-error.ts';
import { counted } from '../../../machines/kit/words.ts';
import type { Level } from '../../../machines/sokoban/classes/level.ts';
import { isSolved } from '../../../machines/sokoban/replica.ts';
import type { FileQuery } from '../lab.ts';
import { levelOf } from './read/board.ts';
import { readCollection, titleOf } from './read/collection.ts';
import type { Entry, StoredMoves } from './read/entry.ts';
import { expandMoves, MAX_MOVES, playMoves } from './read/lurd.ts';

interface Replayed {
  readonly title: string;
  readonly solved: boolean;
  readonly moves: number;
  readonly pushes: number;
  readonly error?: string;
}

/** An entry's level, or what is wrong with it. */
export function tryLevel(entry: Entry): { level?: Level; error?: string } {
  try {
    return { level: levelOf(entry) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: `line ${error.place?.line ?? entry.line}: ${error.message}` };
  }
}

/** `budget` is shared by a whole file, so that many small bombs do no more than one. */
export function replay(level: Level, stored: StoredMoves, budget = { left: MAX_MOVES }): Replayed {
  const { title } = stored;
  try {
    const expanded = expandMoves(stored.moves, budget.left);
    budget.left -= expanded.length;
    const end = playMoves(level, expanded);
    const total = (counter: 'moves' | 'pushes'): number =>
      end.players.reduce((sum, player) => sum + player[counter], 0);
    return { title, solved: isSolved(end), moves: total('moves'), pushes: total('pushes') };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { title, solved: false, moves: 0, pushes: 0, error: error.message };
  }
}

export function verdictOn({ solved, moves, pushes, error }: Replayed): string {
  const counts = `${counted(moves, 'move')}, ${counted(pushes, 'push', 'pushes')}`;
  return error ?? `${solved ? 'solves it' : 'does not solve it'}: ${counts}`;
}

export const levelList: FileQuery = {
  name: 'list',
  help: "list the file's levels, and replay their stored solutions",
  answer(text) {
    const budget = { left: MAX_MOVES + text.length };
    const levels = readCollection(text).map((entry, index) => {
      const { level, error } = tryLevel(entry);
      const solutions = level ? entry.solutions.map((one) => replay(level, one, budget)) : [];
      return { title: titleOf(entry, index), players: level?.robots.length ?? 0, error, solutions };
    });
    const lines = levels.flatMap(({ title, players, error, solutions }, index) => [
      `${index + 1}. ${title} (${error ?? counted(players, 'robot')})`,
      ...solutions.map((one) => `     ${one.title} ${one.error ? '- ' : ''}${verdictOn(one)}`),
    ]);
    return { json: { levels }, text: lines.join('\n') };
  },
};
