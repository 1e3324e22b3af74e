import { InputError } from '../../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import type { Level } from '../../../machines/sokoban/classes/level.ts';
import type { Reading } from '../../timeline/new-run.ts';
import type { Options } from '../../timeline/run.ts';
import type { SokobanInput } from './program.ts';
import { levelOf, remarksOn } from './read/board.ts';
import { readCollection, titleOf } from './read/collection.ts';
import type { Entry } from './read/entry.ts';
import { expandMoves, playMoves } from './read/lurd.ts';

export function readLevel(text: string, options: Options): Reading<SokobanInput> {
  const entries = readCollection(text);
  const index = parseWholeNumber(options.level || '1', '--level', 1, entries.length) - 1;
  const entry = entries[index] as Entry;
  const level = levelOf(entry);
  const guesses = remarksOn(level);
  if (!options.level && entries.length > 1)
    guesses.unshift(`This is level 1 of ${withCommas(entries.length)}; --level chooses another.`);
  const { events, remarks } = eventsOf(level, options.moves ?? '');
  const title = (entry.title ?? entries.length > 1) ? titleOf(entry, index) : undefined;
  return { input: { board: level.board }, title, guesses: [...guesses, ...remarks], events };
}

/** LURD notation as a run's events, which stop where the level is solved. */
export function eventsOf(level: Level, lurd: string): { events: string[]; remarks: string[] } {
  const events: string[] = [];
  const remarks: string[] = [];
  // Millions of events then share sixteen strings.
  const lines = new Map<string, string>();
  try {
    const moves = expandMoves(lurd);
    const count = moves.replace(/\{[lurd]*\}/g, '').length;
    playMoves(level, moves, ({ player, action }, solves) => {
      const line = `${player} ${action}`;
      events.push(lines.get(line) ?? line);
      if (!lines.has(line)) lines.set(line, line);
      return !solves;
    });
    if (events.length < count)
      remarks.push(`The level is solved with ${counted(count - events.length, 'move')} to spare.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`in the moves, ${error.problem}`, error.mend);
  }
  return { events, remarks };
}
