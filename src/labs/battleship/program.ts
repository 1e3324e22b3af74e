import * as z from 'zod/mini';
import { BATTLESHIP_BUGS } from '../../../machines/battleship/bugs.ts';
import { botSeed, MAX_GAMES } from '../../../machines/battleship/deal.ts';
import type { Series } from '../../../machines/battleship/deal.ts';
import { DEALT } from '../../../machines/battleship/examples.ts';
import { boardsOf, parseBoards } from '../../../machines/battleship/game-options.ts';
import { listingOf } from '../../../machines/battleship/listing.ts';
import { battleshipMachine as machine } from '../../../machines/battleship/machine.ts';
import type { Match } from '../../../machines/battleship/match.ts';
import { checkFleet } from '../../../machines/battleship/placement.ts';
import type { Fleet } from '../../../machines/battleship/placement.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import { edited } from '../../../machines/kit/listing.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { checkShape } from '../../timeline/json.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Reading } from '../../timeline/new-run.ts';
import type { Options, Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';
import { labBot, parseBotName } from './bots.ts';
import { readFleet } from './read/fleet.ts';
import { readShot } from './read/shot.ts';

export const DEFAULT_BOT = 'density';

/** A game of a series, as a tournament numbers them, or a fleet from a file. */
export type Board =
  { readonly boards: Series['boards']; readonly game: number } | { readonly fleet: Fleet };

const boardShape = z.union([
  z.object({
    boards: z.enum(['seeded', 'classic']),
    game: z.int().check(z.gte(1), z.lte(MAX_GAMES)),
  }),
  z.object({
    fleet: z.array(z.object({ x: z.int(), y: z.int(), length: z.int(), across: z.boolean() })),
  }),
]);

export function parseBoard(input: unknown): Board {
  const board = checkShape(boardShape, input, 'start the game again, and save that run');
  if ('fleet' in board) checkFleet(board.fleet);
  return board;
}

export function readBoard(text: string, { boards, game }: Options): Reading<Board> {
  if (text !== DEALT) {
    if (boards || game)
      throw new InputError(
        'a fleet from a file is not dealt',
        'leave out --boards and --game, or the file',
      );
    const { fleet, guesses } = readFleet(text);
    return { input: { fleet }, guesses };
  }
  const input = {
    boards: parseBoards(boards || 'seeded'),
    game: parseWholeNumber(game || '1', '--game', 1, MAX_GAMES),
  };
  return { input, guesses: [], ...(game && { title: boardTitle(input.boards, input.game) }) };
}

export function boardTitle(boards: Series['boards'], game: number): string {
  return `${boards === 'classic' ? "The course's board" : 'Board'} ${withCommas(game)}`;
}

export function battleshipProgram({ input, options, seed }: Run<Board>): Program<Match> {
  const botName = parseBotName(options.bot ?? DEFAULT_BOT);
  const byHand = options.player === 'hand';
  const bug = BATTLESHIP_BUGS.find(({ id }) => id === options.bug);
  const bot = labBot(botName, botSeed(seed, 'game' in input ? input.game : 1));
  bug?.spoil(bot);
  const match = {
    fleet: boardsOf({ ...input, seed })(),
    bot,
    byHand,
    showFleet: options.fleet === 'shown',
  };
  const player = byHand ? `You shoot, and the ${botName} bot advises` : `The ${botName} bot shoots`;
  return {
    machine,
    source: machineSource(machine, match, readShot),
    listing: edited(listingOf(botName), bug?.edits),
    opening: `Six ships hide on 15 × 15 squares, and none touches another's side. ${player}.`,
    actor: 'You',
    squareOf: ({ looking }) => looking && [looking.y, looking.x],
  };
}
