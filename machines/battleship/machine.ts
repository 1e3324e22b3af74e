import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { copy, lastShot, newMatch, SHOT_LIMIT } from './match.ts';
import type { Match, MatchInput } from './match.ts';
import { SHIP_SIZES } from './rules.ts';
import type { Point } from './rules.ts';
import * as steps from './steps.ts';

export type MatchEvent =
  { type: 'STEP' | 'BOT' | 'AUTO' | 'BOARD' } | { type: 'SHOOT'; target: Point };

const step =
  (change: (draft: Match, target?: Point) => void) =>
  ({ context, event }: { context: Match; event: MatchEvent }): Match =>
    revise(context, copy, (draft) =>
      change(draft, event.type === 'SHOOT' ? event.target : undefined),
    );

const AIM_AGAIN = [
  { guard: 'wounded', target: 'aiming.targeting' },
  { target: 'aiming.hunting' },
] as const;

/** One game: the loop of `play`, with the body of the bot's `fireShot` inside it. */
export const battleshipMachine = setup({
  types: { context: {} as Match, input: {} as MatchInput, events: {} as MatchEvent },
  guards: {
    byHand: ({ context }) => context.byHand,
    hit: ({ context }) => !!lastShot(context)?.hit,
    sank: ({ context }) => context.sunk > context.wrecks.length,
    wounded: ({ context }) => context.wounded.length > 0,
    allSunk: ({ context }) => context.sunk === SHIP_SIZES.length,
    outOfShots: ({ context }) => context.shots.length >= SHOT_LIMIT,
  },
  actions: {
    startGame: assign(step(steps.startGame)),
    hunt: assign(step(steps.hunt)),
    target: assign(step(steps.target)),
    askForShot: assign(step(steps.askForShot)),
    fire: assign(step(steps.fire)),
    countSunk: assign(step(steps.countSunk)),
    endTurn: assign(step(steps.endTurn)),
    inferWreck: assign(step(steps.inferWreck)),
    finish: assign(step(steps.finish)),
    handOver: assign(step(steps.handOver)),
    printBoard: assign(step(steps.printBoard)),
  },
}).createMachine({
  id: 'battleship',
  context: ({ input }) => newMatch(input),
  initial: 'ready',
  states: {
    ready: { on: { STEP: { target: 'aiming', actions: 'startGame' } } },
    aiming: {
      initial: 'hunting',
      states: { hunting: { entry: 'hunt' }, targeting: { entry: 'target' } },
      on: {
        STEP: [
          { guard: 'byHand', target: 'yourTurn', actions: 'askForShot' },
          { target: 'shooting' },
        ],
      },
    },
    yourTurn: {
      tags: 'waiting',
      on: {
        SHOOT: { target: 'shooting' },
        BOT: { target: 'shooting' },
        AUTO: { target: 'shooting', actions: 'handOver' },
        BOARD: { actions: 'printBoard' },
      },
    },
    shooting: {
      entry: 'fire',
      always: [
        { guard: 'hit', target: 'counting' },
        { target: 'fired', actions: 'endTurn' },
      ],
    },
    counting: {
      entry: 'countSunk',
      always: [
        { guard: 'sank', target: 'fired' },
        { target: 'fired', actions: 'endTurn' },
      ],
    },
    fired: {
      on: {
        STEP: [
          { guard: 'sank', target: 'sunk', actions: ['inferWreck', 'endTurn'] },
          { guard: 'outOfShots', target: 'fault', actions: 'finish' },
          ...AIM_AGAIN,
        ],
      },
    },
    sunk: { on: { STEP: [{ guard: 'allSunk', target: 'won', actions: 'finish' }, ...AIM_AGAIN] } },
    won: { type: 'final' },
    fault: { type: 'final' },
  },
});
