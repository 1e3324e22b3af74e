import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import type { Choice } from './choice.ts';
import * as events from './event-steps.ts';
import * as fighters from './fighter-steps.ts';
import { askedFighter, askedParty, copy, enemyParty, newGame, timeOf } from './game.ts';
import type { Game, GameInput } from './game.ts';
import * as loop from './loop-steps.ts';

type GameEvent = { type: 'STEP' } | Choice;

export const step =
  (change: (draft: Game, event: GameEvent) => void) =>
  ({ context, event }: { context: Game; event: GameEvent }): Game =>
    revise(context, copy, (draft) => change(draft, event));

const allAsked = (game: Game): boolean => game.index === askedParty(game).sizeOfParty();

/** Whether the fighter being asked has a move due, and someone to use it on. */
export function isDue(game: Game): boolean {
  return askedFighter(game).sheet.timeOfMove <= timeOf(game) && enemyParty(game).isAlive();
}

/** `gameLoop()`: until a party is dead, advance the time, execute every ready event, and print. */
export const battleMachine = setup({
  types: { context: {} as Game, input: {} as GameInput, events: {} as GameEvent },
  guards: {
    party1Dead: ({ context }) => !context.battle.getParty1().isAlive(),
    party2Dead: ({ context }) => !context.battle.getParty2().isAlive(),
    party1Asked: ({ context }) => allAsked(context) && context.asking === 1,
    party2Asked: ({ context }) => allAsked(context) && context.asking === 2,
    notReady: ({ context }) => !askedFighter(context).isAlive() || !isDue(context),
    playable: ({ context }) => askedFighter(context).sheet.playable,
  },
  actions: {
    startGame: assign(step(loop.startGame)),
    advanceTime: assign(step((game) => loop.advanceTime(game))),
    executeNextEvent: assign(step(loop.executeNextEvent)),
    printState: assign(step(loop.printState)),
    party1Wins: assign(step((game) => loop.declareWinner(game, 1))),
    party2Wins: assign(step((game) => loop.declareWinner(game, 2))),
    getNextEvent: assign(step(events.getNextEvent)),
    turnToParty2: assign(step(events.turnToParty2)),
    returnFalse: assign(step(events.returnFalse)),
    execute: assign(step(events.execute)),
    returnNull: assign(step((game) => fighters.returnNull(game))),
    pickAtRandom: assign(step((game) => fighters.pickAtRandom(game))),
    showEventMenu: assign(step(fighters.showEventMenu)),
    showEnemyMenu: assign(
      step((game, event) => 'command' in event && fighters.showEnemyMenu(game, event.command)),
    ),
    takeEnemy: assign(
      step((game, event) => 'enemy' in event && fighters.takeEnemy(game, event.enemy)),
    ),
  },
}).createMachine({
  id: 'gameLoop',
  context: ({ input }) => newGame(input),
  initial: 'ready',
  states: {
    ready: { on: { STEP: { target: 'pausing', actions: 'startGame' } } },
    pausing: {
      on: {
        STEP: [
          { guard: 'party1Dead', target: 'over', actions: 'party2Wins' },
          { guard: 'party2Dead', target: 'over', actions: 'party1Wins' },
          { target: 'ticking', actions: 'advanceTime' },
        ],
      },
    },
    ticking: { on: { STEP: { target: 'askingParty', actions: 'executeNextEvent' } } },
    askingParty: { on: { STEP: { target: 'askingFighter', actions: 'getNextEvent' } } },
    askingFighter: {
      on: {
        STEP: [
          { guard: 'party1Asked', target: 'askingParty', actions: 'turnToParty2' },
          { guard: 'party2Asked', target: 'printing', actions: 'returnFalse' },
          { guard: 'notReady', actions: 'returnNull' },
          { guard: 'playable', target: 'choosingEvent', actions: 'showEventMenu' },
          { target: 'executing', actions: 'pickAtRandom' },
        ],
      },
    },
    choosingEvent: {
      tags: 'waiting',
      on: {
        COMMAND: { target: 'choosingEnemy', actions: 'showEnemyMenu' },
        BOTH: { target: 'executing', actions: ['showEnemyMenu', 'takeEnemy'] },
      },
    },
    choosingEnemy: {
      tags: 'waiting',
      on: { ENEMY: { target: 'executing', actions: 'takeEnemy' } },
    },
    executing: { on: { STEP: { target: 'ticking', actions: 'execute' } } },
    printing: { on: { STEP: { target: 'pausing', actions: 'printState' } } },
    over: { type: 'final' },
  },
});
