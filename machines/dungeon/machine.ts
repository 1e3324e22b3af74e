import { and, assertEvent, assign, not, setup, stateIn } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { isGoalReached, newGame } from './game.ts';
import type { Game, GameInput } from './game.ts';
import * as steps from './turn-steps.ts';
import { roomOf } from './world.ts';

const copy = (game: Game): Game => ({ ...game });
const step =
  (change: (draft: Game) => void) =>
  ({ context }: { context: Game }): Game =>
    revise(context, copy, change);

/**
 * The game loop. While the game is on, two things are true at once: the turn is in one of its
 * phases, and the player is exploring or trading. No state or guard names any one command.
 */
export const dungeonMachine = setup({
  types: {
    context: {} as Game,
    input: {} as GameInput,
    events: {} as { type: 'STEP' } | { type: 'LINE'; line: string },
  },
  guards: {
    inShop: ({ context }) => roomOf(context.world, context.here).stock !== undefined,
    outside: not('inShop'),
    unknown: ({ context }) => context.turn?.command === null,
    needsShop: ({ context }) => context.turn?.command?.needsShop === true,
    noShop: and(['needsShop', stateIn({ playing: { place: 'exploring' } })]),
    finished: ({ context }) => context.turn?.response?.finished === true,
    atGoal: ({ context }) => isGoalReached(context),
  },
  actions: {
    greet: assign(step(steps.greet)),
    receive: assign(({ context, event }) => {
      assertEvent(event, 'LINE');
      return revise(context, copy, (draft) => steps.receive(draft, event.line));
    }),
    parse: assign(step(steps.parse)),
    lookUp: assign(step(steps.lookUp)),
    suggest: assign(step(steps.suggest)),
    refuse: assign(step(steps.refuseTrade)),
    execute: assign(step(steps.execute)),
    respond: assign(step(steps.respond)),
    show: assign(step(steps.show)),
    sayGoodbye: assign(step(steps.sayGoodbye)),
    congratulate: assign(step(steps.congratulate)),
  },
}).createMachine({
  id: 'dungeon',
  context: ({ input }) => newGame(input),
  initial: 'welcome',
  states: {
    welcome: { on: { STEP: { target: 'playing', actions: 'greet' } } },
    playing: {
      type: 'parallel',
      states: {
        place: {
          initial: 'exploring',
          states: {
            exploring: { always: { guard: 'inShop', target: 'trading' } },
            trading: { always: { guard: 'outside', target: 'exploring' } },
          },
        },
        turn: {
          initial: 'waiting',
          states: {
            waiting: { tags: 'waiting', on: { LINE: { target: 'parsing', actions: 'receive' } } },
            parsing: { on: { STEP: { target: 'lookingUp', actions: 'parse' } } },
            lookingUp: { on: { STEP: { target: 'executing', actions: 'lookUp' } } },
            executing: {
              on: {
                STEP: [
                  { guard: 'unknown', target: 'responding', actions: 'suggest' },
                  { guard: 'noShop', target: 'responding', actions: 'refuse' },
                  { target: 'responding', actions: 'execute' },
                ],
              },
            },
            responding: { on: { STEP: { target: 'showing', actions: 'respond' } } },
            showing: {
              on: {
                STEP: [
                  { guard: 'finished', target: '#dungeon.finished', actions: 'sayGoodbye' },
                  { guard: 'atGoal', target: '#dungeon.finished', actions: 'congratulate' },
                  { target: 'waiting', actions: 'show' },
                ],
              },
            },
          },
        },
      },
    },
    finished: { type: 'final' },
  },
});
