import { GENERATOR_BUGS } from '../../../machines/maze-generator/bugs.ts';
import { gridOf, summary } from '../../../machines/maze-generator/result.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import type { Lab } from '../lab.ts';
import { generatorBoard } from './board.ts';
import { GENERATOR_FILES } from './files/lab-files.ts';
import { generatorLists, generatorVariables } from './panels.ts';
import { generatorProgram, USUAL } from './program.ts';
import { questionAt } from './questions.ts';

/** It reads no file: the options and the seed decide the whole run. */
export const lab: Lab<null, Site> = {
  id: 'maze-generator',
  revision: 1,
  title: 'Maze generator',
  teaches: 'Depth-first search that digs a maze, and how a grid becomes a 3D mesh.',
  seeded: true,
  options: [
    {
      name: 'rows',
      label: 'Rows',
      value: 'R',
      help: 'an odd number of rows, from 3 to 1001',
      stage: 'run',
      default: USUAL.rows,
    },
    {
      name: 'cols',
      label: 'Columns',
      value: 'C',
      help: 'an odd number of columns, from 3 to 1001',
      stage: 'run',
      default: USUAL.cols,
    },
    {
      name: 'loops',
      label: 'Loops',
      value: 'N',
      help: 'how many extra walls to open, each making a loop',
      stage: 'run',
      default: USUAL.loops,
    },
  ],
  examples: [
    { id: 'classroom', title: 'Classroom', text: '', options: USUAL },
    { id: 'tiny', title: 'Tiny', text: '', options: { rows: '5', cols: '5', loops: '0' } },
    { id: 'loops', title: 'With loops', text: '', options: { rows: '15', cols: '15', loops: '6' } },
    { id: 'large', title: 'Large', text: '', options: { rows: '41', cols: '41', loops: '0' } },
  ],
  bugs: GENERATOR_BUGS,
  read: () => ({ input: null, guesses: [] }),
  parseInput: () => null,
  start: generatorProgram,
  result: (site) => ({ grid: gridOf(site) }),
  summary,
  board: generatorBoard,
  files: GENERATOR_FILES,
  variables: generatorVariables,
  lists: generatorLists,
  questionAt,
  classes: async () => (await import('virtual:classes/maze-generator')).default,
  vocabulary: async () => (await import('./steps/vocabulary.ts')).vocabularyOf(lab),
};
