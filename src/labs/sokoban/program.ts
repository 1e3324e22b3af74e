import * as z from 'zod/mini';
import { edited } from '../../../machines/kit/listing.ts';
import { counted } from '../../../machines/kit/words.ts';
import { SOKOBAN_BUGS } from '../../../machines/sokoban/bugs.ts';
import { Level } from '../../../machines/sokoban/classes/level.ts';
import { SOKOBAN_LISTING } from '../../../machines/sokoban/listing.ts';
import { sokobanMachine } from '../../../machines/sokoban/machine.ts';
import { playerOf } from '../../../machines/sokoban/replica.ts';
import { HOST } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import { checkShape } from '../../timeline/json.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';
import { checked, MAX_SIDE } from './read/board.ts';
import { readEvent } from './read/event.ts';

/** A level as a run keeps it: rows of plain XSB notation. */
export interface SokobanInput {
  readonly board: readonly string[];
}

const row = z.string().check(z.maxLength(MAX_SIDE), z.regex(/^[#@+$*. ]*$/));
const inputShape = z.object({ board: z.array(row).check(z.maxLength(MAX_SIDE)) });

export function parseInput(input: unknown): SokobanInput {
  const { board } = checkShape(inputShape, input, 'open the level itself, and start again');
  checked(new Level(board));
  return { board };
}

export function sokobanProgram({
  title,
  input,
  options,
}: Pick<Run<SokobanInput>, 'title' | 'input' | 'options'>): Program<Session> {
  const level = new Level(input.board);
  const bug = SOKOBAN_BUGS.find(({ id }) => id === options.bug);
  const machine = bug?.machine ?? sokobanMachine;
  const pieces = `${counted(level.robots.length, 'robot')} and ${counted(level.crates.length, 'crate')}`;
  return {
    machine,
    source: machineSource(machine, { title, level }, readEvent),
    listing: edited(SOKOBAN_LISTING, bug?.edits),
    opening: `A level with ${pieces}. The lobby waits for Player1 to host a game.`,
    actor: 'Player1',
    squareOf: (session) =>
      session.request && playerOf(screenOf(session, HOST), session.request.player).position,
  };
}
