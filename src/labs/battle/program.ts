import * as z from 'zod/mini';
import { BATTLE_BUGS } from '../../../machines/battle/bugs.ts';
import { readChoice } from '../../../machines/battle/choice.ts';
import type { Game } from '../../../machines/battle/game.ts';
import { BATTLE_LISTING } from '../../../machines/battle/listing.ts';
import { battleMachine } from '../../../machines/battle/machine.ts';
import { unattended } from '../../../machines/battle/roster.ts';
import type { Recruit, Roster } from '../../../machines/battle/roster.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import { edited } from '../../../machines/kit/listing.ts';
import { counted, listed } from '../../../machines/kit/words.ts';
import { checkShape } from '../../timeline/json.ts';
import { machineSource } from '../../timeline/machine-source.ts';
import type { Options, Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';
import { readParties } from './read/read-parties.ts';

const party = z.array(
  z.object({
    name: z.string(),
    hp: z.number(),
    strength: z.number(),
    dexterity: z.number(),
    playable: z.boolean(),
    equipment: z.object({
      head: z.string(),
      armor: z.string(),
      left: z.string(),
      right: z.string(),
    }),
  }),
);

export function parseRoster(input: unknown): Roster {
  const mend = 'open the parties themselves, and save the run again';
  const shaped = checkShape(z.object({ party1: party, party2: party }), input, mend);
  try {
    return readParties(JSON.stringify(shaped)).roster;
  } catch (error) {
    // The error's place is in text that the user never saw.
    throw error instanceof InputError ? new InputError(error.problem, error.mend) : error;
  }
}

export function machineFor({ bug }: Options): typeof battleMachine {
  return BATTLE_BUGS.find(({ id }) => id === bug)?.machine ?? battleMachine;
}

const TREE_OPERATIONS = [
  ...['ConsoleController', 'gameLoop', 'loop', 'executeNextEvent', 'getNextEvent', 'makeEvent'],
  ...['getCommand', 'execute', 'alt', 'setHp'],
];

export function battleProgram({ input, options, seed }: Run<Roster>): Program<Game> {
  const roster = options.players === 'computer' ? unattended(input) : input;
  const machine = machineFor(options);
  const named = (recruits: readonly Recruit[]): string =>
    recruits.length > 3
      ? counted(recruits.length, 'fighter')
      : listed(recruits.map(({ name }) => name));
  return {
    machine,
    source: machineSource(machine, { roster, seed }, readChoice),
    listing: edited(BATTLE_LISTING, BATTLE_BUGS.find(({ id }) => id === options.bug)?.edits),
    opening: `${named(roster.party1)} against ${named(roster.party2)}. The game loop has not started yet.`,
    actor: 'User',
    treeOperations: TREE_OPERATIONS,
  };
}
