import { DUNGEON_BUGS } from '../../../machines/dungeon/bugs.ts';
import { EXAMPLE_WORLDS } from '../../../machines/dungeon/examples.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { resultOf } from '../../../machines/dungeon/result.ts';
import type { Lab } from '../lab.ts';
import { dungeonBoard } from './map/board.ts';
import { dungeonLists, dungeonSummary, dungeonTranscript, dungeonVariables } from './panels.ts';
import { dungeonProgram, parseWorldText } from './program.ts';
import type { WorldText } from './program.ts';
import { dungeonQuestion } from './questions.ts';
import { readWorld } from './read/read-world.ts';
import { unreachableWarnings } from './read/unreachable.ts';
import { worldTables } from './world-tables.ts';

export const lab: Lab<WorldText, Game> = {
  id: 'dungeon',
  revision: 1,
  title: 'Dungeon commands',
  teaches: 'The Command pattern: a table of objects in place of one long if.',
  reads: 'a world',
  seeded: false,
  options: [],
  examples: EXAMPLE_WORLDS,
  bugs: DUNGEON_BUGS,
  read(text) {
    const world = readWorld(text);
    return { input: text, title: world.title, guesses: unreachableWarnings(world) };
  },
  parseInput: parseWorldText,
  inputTables: (text) => worldTables(readWorld(text)),
  start: dungeonProgram,
  result: resultOf,
  summary: dungeonSummary,
  transcript: dungeonTranscript,
  board: dungeonBoard,
  variables: dungeonVariables,
  lists: dungeonLists,
  questionAt: dungeonQuestion,
  classes: async () => (await import('virtual:classes/dungeon')).default,
  vocabulary: async () => (await import('./steps.ts')).vocabularyOf(lab),
};
