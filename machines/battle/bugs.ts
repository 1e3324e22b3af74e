import { assign } from 'xstate';
import { asCall } from '../kit/observe.ts';
import { waitSentence } from './captions.ts';
import { pickAtRandom, returnNull } from './fighter-steps.ts';
import { askedFighter, enemyParty, timeOf } from './game.ts';
import type { Game } from './game.ts';
import { lineUp, membersOf, partyOf } from './line-up.ts';
import { advanceTime, endLoop } from './loop-steps.ts';
import { battleMachine, isDue, step } from './machine.ts';
import type { PartyNumber } from './roster.ts';
import { latestBlow } from './system.ts';

function declareByFirstFighter(game: Game, winner: PartyNumber): void {
  const loser = winner === 1 ? 2 : 1;
  const first = partyOf(game.battle, loser).getFighter(0);
  asCall(first, 'isAlive', [], () => first.isAlive());
  endLoop(game, winner, `Party ${loser}'s first fighter`);
}

/** Mistakes that students make in the game loop: each is the machine with one part replaced. */
export const BATTLE_BUGS = [
  {
    id: 'dead-attack',
    title: 'The dead still attack',
    machine: battleMachine.provide({
      guards: { notReady: ({ context }) => !isDue(context) },
      actions: {
        advanceTime: assign(step((game) => advanceTime(game, lineUp(game.battle)))),
        returnNull: assign(step((game) => returnNull(game, waitSentence))),
      },
    }),
    edits: [
      ['if dead or not ready', 'if not ready'],
      ['if (!isAlive() || ', 'if ('],
    ],
  },
  {
    id: 'targets-dead',
    title: 'Picks dead enemies too',
    machine: battleMachine.provide({
      actions: {
        pickAtRandom: assign(step((game) => pickAtRandom(game, membersOf(enemyParty(game))))),
      },
    }),
    edits: [
      ['a random living enemy', 'a random enemy, dead or alive'],
      ['livingIn(enemy)', 'enemy.fighters'],
    ],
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
    edits: [
      [
        'or not ready: return null',
        'or not ready,\n    or this tick has had its event: return null',
      ],
      ['|| !enemy.isAlive())', '|| !enemy.isAlive()\n    || timeOfLastEvent == currentTime)'],
    ],
  },
  {
    id: 'first-fighter-only',
    title: 'A party dies with its first fighter',
    machine: battleMachine.provide({
      guards: {
        party1Dead: ({ context }) => !context.battle.getParty1().getFighter(0).isAlive(),
        party2Dead: ({ context }) => !context.battle.getParty2().getFighter(0).isAlive(),
      },
      actions: {
        party1Wins: assign(step((game) => declareByFirstFighter(game, 1))),
        party2Wins: assign(step((game) => declareByFirstFighter(game, 2))),
      },
    }),
    edits: [
      ['both parties are alive', 'both first fighters are alive'],
      ['getParty1().isAlive()', 'getParty1().getFighter(0).isAlive()'],
      ['getParty2().isAlive()', 'getParty2().getFighter(0).isAlive()'],
    ],
  },
] as const;
