import { SOKOBAN_BUGS } from '../../../machines/sokoban/bugs.ts';
import { EXAMPLE_LEVELS } from '../../../machines/sokoban/examples.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { Lab } from '../lab.ts';
import { sokobanBoard } from './board.ts';
import { levelList } from './level-list.ts';
import { movesFile } from './moves-file.ts';
import {
  resultOf,
  sokobanLists,
  sokobanSummary,
  sokobanTranscript,
  sokobanVariables,
} from './panels.ts';
import { parseInput, sokobanProgram } from './program.ts';
import type { SokobanInput } from './program.ts';
import { sokobanQuestion } from './question.ts';
import { readLevel } from './reading.ts';

export const lab: Lab<SokobanInput, Session> = {
  id: 'sokoban',
  revision: 1,
  title: 'Sokoban',
  teaches: 'Multiplayer undo: one host orders the events, and every screen keeps a replica.',
  reads: 'a level file',
  seeded: false,
  options: [
    {
      name: 'level',
      label: 'Level',
      value: 'N',
      help: 'which level of the file, counted from 1',
      stage: 'read',
    },
    {
      name: 'moves',
      label: 'Moves',
      value: 'LURD',
      help: 'moves to play first, such as 3r2(uL)',
      stage: 'read',
    },
  ],
  examples: EXAMPLE_LEVELS,
  bugs: SOKOBAN_BUGS,
  queries: [levelList],
  files: [movesFile],
  read: readLevel,
  parseInput,
  start: sokobanProgram,
  result: resultOf,
  summary: sokobanSummary,
  transcript: sokobanTranscript,
  board: sokobanBoard,
  variables: sokobanVariables,
  lists: sokobanLists,
  questionAt: sokobanQuestion,
  classes: async () => (await import('virtual:classes/sokoban')).default,
  vocabulary: async () => (await import('./gherkin/vocabulary.ts')).vocabularyOf(lab),
};
