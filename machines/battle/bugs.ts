import { assign } from 'xstate';
import { pickAtRandom } from './fighter-steps.ts';
import { askedFighter, enemyParty, revised, timeOf } from './game.ts';
import { membersOf } from './line-up.ts';
import { battleMachine, isDue } from './machine.ts';
import { latestBlow } from './system.ts';

/** Mistakes that students make in the game loop: each is the machine with one part replaced. */
export const BATTLE_BUGS = [
  {
    id: 'dead-attack',
    title: 'The dead still attack',
    machine: battleMachine.provide({ guards: { notReady: ({ context }) => !isDue(context) } }),
  },
  {
    id: 'targets-dead',
    title: 'Picks dead enemies too',
    machine: battleMachine.provide({
      actions: {
        pickAtRandom: assign(({ context }) =>
          revised(context, (game) => pickAtRandom(game, membersOf(enemyParty(game)))),
        ),
      },
    }),
  },
  {
    id: 'one-event-a-tick',
    title: 'Executes one event a tick',
    machine: battleMachine.provide({
      guards: {
        notReady: ({ context }) =>
          !askedFighter(context).isAlive() ||
          !isDue(context) ||
          latestBlow(context)?.time === timeOf(context),
      },
    }),
  },
  {
    id: 'first-fighter-only',
    title: 'A party dies with its first fighter',
    machine: battleMachine.provide({
      guards: {
        party1Dead: ({ context }) => !context.battle.getParty1().getFighter(0).isAlive(),
        party2Dead: ({ context }) => !context.battle.getParty2().getFighter(0).isAlive(),
      },
    }),
  },
] as const;
