import { MAZE_BUGS } from '../../../machines/maze/bugs.ts';
import { DEFAULT_ORDER } from '../../../machines/maze/direction-order.ts';
import { EXAMPLE_MAZES } from '../../../machines/maze/examples.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { resultOf } from '../../../machines/maze/result.ts';
import type { Lab } from '../lab.ts';
import { mazeBoard } from './board.ts';
import { mazeSummary } from './drawing.ts';
import { mazeLists, mazeVariables } from './panels.ts';
import { mazeProgram, parseLayout } from './program.ts';
import type { MazeContext } from './program.ts';
import { mazeQuestion } from './questions.ts';
import { readMaze } from './read/read-maze.ts';

export const lab: Lab<MazeLayout, MazeContext> = {
  id: 'maze',
  revision: 1,
  title: 'Maze recursion',
  teaches: 'Recursion and backtracking: base cases, the call stack and depth.',
  reads: 'a maze',
  seeded: false,
  options: [
    {
      name: 'algorithm',
      label: 'Algorithm',
      value: 'NAME',
      help: 'how to search',
      stage: 'run',
      choices: { recursive: 'Recursive', bfs: 'Breadth-first', astar: 'A*' },
      default: 'recursive',
    },
    {
      name: 'order',
      label: 'Order',
      value: 'NSEW',
      help: 'the order in which to try directions',
      stage: 'run',
      default: DEFAULT_ORDER,
    },
    {
      name: 'wall',
      label: 'Wall',
      value: 'CHARS',
      help: 'the characters that are walls',
      stage: 'read',
    },
    {
      name: 'start',
      label: 'Start',
      value: 'R,C',
      help: 'the start square, counted from 0',
      stage: 'read',
    },
    {
      name: 'end',
      label: 'End',
      value: 'R,C',
      help: 'the end square, counted from 0',
      stage: 'read',
    },
    {
      name: 'array',
      label: 'Array',
      value: 'NAME',
      help: 'in source code with several mazes, the name or line of one',
      stage: 'read',
    },
  ],
  examples: EXAMPLE_MAZES,
  bugs: MAZE_BUGS,
  read(text, options) {
    const { layout, guesses } = readMaze(text, options);
    return { input: layout, guesses };
  },
  parseInput: parseLayout,
  start: mazeProgram,
  codeName: ({ algorithm }) => `the built-in ${algorithm} solver`,
  result: resultOf,
  summary: mazeSummary,
  board: mazeBoard,
  variables: mazeVariables,
  lists: mazeLists,
  questionAt: mazeQuestion,
  assignment: async () => (await import('./assignment.ts')).assignment,
  classes: async () => (await import('virtual:classes/maze')).default,
  vocabulary: async () => (await import('./steps/vocabulary.ts')).vocabularyOf(lab),
};
