import { BATTLESHIP_BUGS } from '../../../machines/battleship/bugs.ts';
import { BOARD_SETS } from '../../../machines/battleship/deal.ts';
import { numberedSea } from '../../../machines/battleship/drawing.ts';
import { EXAMPLES } from '../../../machines/battleship/examples.ts';
import { resultOf } from '../../../machines/battleship/match.ts';
import type { Match } from '../../../machines/battleship/match.ts';
import { summary } from '../../../machines/battleship/steps.ts';
import type { Lab } from '../lab.ts';
import { seaBoard } from './board/board.ts';
import { builtInName, BOT_NAMES } from './bots.ts';
import { matchLists, matchVariables } from './panels.ts';
import { battleshipProgram, DEFAULT_BOT, parseBoard, readBoard } from './program.ts';
import type { Board } from './program.ts';
import { questionAt } from './questions.ts';

export const lab: Lab<Board, Match> = {
  id: 'battleship',
  revision: 1,
  title: 'Battleship bots',
  teaches:
    'Strategy and data structures: from random shots to probability density, judged by a tournament.',
  reads: 'a fleet',
  seeded: true,
  options: [
    {
      name: 'bot',
      label: 'Bot',
      value: 'NAME',
      help: 'the bot that shoots or advises',
      stage: 'run',
      choices: Object.fromEntries(BOT_NAMES.map((name) => [name, name])),
      default: DEFAULT_BOT,
    },
    {
      name: 'player',
      label: 'Player',
      value: 'WHO',
      help: 'who shoots',
      stage: 'run',
      choices: { bot: 'Bot', hand: 'You' },
      default: 'bot',
    },
    {
      name: 'fleet',
      label: 'Fleet',
      value: 'HOW',
      help: 'whether the board shows the ships',
      stage: 'run',
      choices: { hidden: 'Hidden', shown: 'Shown' },
      default: 'hidden',
      keepsSteps: true,
    },
    {
      name: 'boards',
      label: 'Boards',
      value: 'SET',
      help: 'the series to deal from',
      stage: 'read',
      choices: BOARD_SETS,
    },
    {
      name: 'game',
      label: 'Game',
      value: 'N',
      help: 'which board of the series, from 1',
      stage: 'read',
    },
  ],
  examples: EXAMPLES,
  bugs: BATTLESHIP_BUGS,
  read: readBoard,
  parseInput: parseBoard,
  start: battleshipProgram,
  result: resultOf,
  summary: (match) => [...numberedSea(match), summary(match)].join('\n'),
  transcript: (match) => match.transcript,
  board: seaBoard,
  variables: matchVariables,
  lists: matchLists,
  questionAt,
  assignment: async () => (await import('./students/assignment.ts')).assignment,
  codeName: ({ bot = DEFAULT_BOT, player }) =>
    player === 'hand' ? 'the built-in battleship lab' : builtInName(bot),
  classes: async () => (await import('virtual:classes/battleship')).default,
  vocabulary: async () => (await import('./steps/vocabulary.ts')).vocabularyOf(lab),
};
