import { BATTLE_BUGS } from '../../../machines/battle/bugs.ts';
import { EXAMPLE_BATTLES } from '../../../machines/battle/examples.ts';
import type { Game } from '../../../machines/battle/game.ts';
import { resultOf, summaryOf } from '../../../machines/battle/result.ts';
import type { Roster } from '../../../machines/battle/roster.ts';
import type { Lab } from '../lab.ts';
import { battleBoard } from './board/figure.ts';
import { hitPointsView } from './hit-points.ts';
import { battleLists, battleVariables } from './panels.ts';
import { battleProgram, parseRoster } from './program.ts';
import { questionAt } from './questions.ts';
import { readParties } from './read/read-parties.ts';
import { rosterTable } from './roster-table.ts';

export const lab: Lab<Roster, Game> = {
  id: 'battle',
  revision: 1,
  title: 'RPG battle',
  teaches: 'A game loop in model, view and controller: ticks, events, and waiting for the user.',
  reads: 'two parties',
  seeded: true,
  options: [
    {
      name: 'players',
      label: 'Played by',
      value: 'WHO',
      help: 'who chooses for the playable fighters',
      stage: 'run',
      choices: { you: 'You', computer: 'Computer' },
      default: 'you',
    },
  ],
  examples: EXAMPLE_BATTLES,
  bugs: BATTLE_BUGS,
  read(text) {
    const { roster, guesses } = readParties(text);
    return { input: roster, guesses };
  },
  parseInput: parseRoster,
  inputTables: (roster) => [rosterTable(roster)],
  start: battleProgram,
  result: resultOf,
  summary: summaryOf,
  transcript: ({ output }) => output,
  board: battleBoard,
  views: [hitPointsView],
  variables: battleVariables,
  lists: battleLists,
  questionAt,
  classes: async () => (await import('virtual:classes/battle')).default,
  vocabulary: async () => (await import('./steps/vocabulary.ts')).vocabularyOf(lab),
};
