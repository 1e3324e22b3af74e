import { DUNGEON_BUGS } from '../../../machines/dungeon/bugs.ts';
import { commandTable } from '../../../machines/dungeon/command-table.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { LISTING } from '../../../machines/dungeon/listing.ts';
import { dungeonMachine } from '../../../machines/dungeon/machine.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import { edited } from '../../../machines/kit/listing.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';
import { readWorld } from './read/read-world.ts';

/** A run's input is the text of its world file, so one reader checks files and saved runs alike. */
export type WorldText = string;

export const MAX_LINE = 1000;

export function parseWorldText(input: unknown): WorldText {
  const mend = 'open the world itself, and save the run again';
  if (typeof input !== 'string') throw new InputError('the run holds no world', mend);
  try {
    readWorld(input);
    return input;
  } catch (error) {
    // The place is one in the world's text, and would mislead as a place in the run file.
    throw error instanceof InputError ? new InputError(error.problem, mend) : error;
  }
}

function readLine(line: string): { type: 'LINE'; line: string } {
  if (line.length <= MAX_LINE) return { type: 'LINE', line };
  throw new InputError('the line is too long', `keep it to ${withCommas(MAX_LINE)} characters`);
}

export function dungeonProgram({ input, options }: Run<WorldText>): Program<Game> {
  const world = readWorld(input);
  const bug = DUNGEON_BUGS.find(({ id }) => id === options.bug);
  const commands = bug?.table() ?? commandTable();
  return {
    machine: dungeonMachine,
    source: machineSource(dungeonMachine, { world, commands }, readLine),
    listing: edited(LISTING, bug?.edits),
    opening: 'Step to watch a line become a Command object, or type your own.',
    actor: 'Player',
  };
}
