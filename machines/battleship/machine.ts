import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { newMatch, SHOT_LIMIT } from './match.ts';
import type { Match, MatchInput } from './match.ts';
import { SHIP_SIZES } from './rules.ts';
import type { Point } from './rules.ts';
import * as steps from './steps.ts';

export type MatchEvent =
  { type: 'STEP' | 'BOT' | 'AUTO' | 'BOARD' } | { type: 'SHOOT'; target: Point };

const step =
  (change: (draft: Match, target?: Point) => void) =>
  ({ context, event }: { context: Match; event: MatchEvent }): Match =>
    revise(
      context,
      (old) => ({ ...old }),
      (draft) => change(draft, event.type === 'SHOOT' ? event.target : undefined),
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
    sank: ({ context }) => context.sunk > context.wrecks.length,
    wounded: ({ context }) => context.wounded.length > 0,
    allSunk: ({ context }) => context.sunk === SHIP_SIZES.length,
    outOfShots: ({ context }) => context.shots.length >= SHOT_LIMIT,
  },
  actions: {
    startGame: assign(step(steps.startGame)),
    aim: assign(step(steps.aim)),
    askForShot: assign(step(steps.askForShot)),
    fire: assign(step(steps.fire)),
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
      entry: 'aim',
      initial: 'hunting',
      states: { hunting: {}, targeting: {} },
      on: {
        STEP: [
          { guard: 'byHand', target: 'yourTurn', actions: 'askForShot' },
          { target: 'fired', actions: 'fire' },
        ],
      },
    },
    yourTurn: {
      tags: 'waiting',
      on: {
        SHOOT: { target: 'fired', actions: 'fire' },
        BOT: { target: 'fired', actions: 'fire' },
        AUTO: { target: 'fired', actions: 'handOver' },
        BOARD: { actions: 'printBoard' },
      },
    },
    fired: {
      on: {
        STEP: [
          { guard: 'sank', target: 'sunk', actions: 'inferWreck' },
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
