import { assign } from 'xstate';
import { leftOut } from '../kit/listing.ts';
import { say } from '../kit/notebook.ts';
import { Player } from './classes/player.ts';
import { sokobanMachine, step } from './machine.ts';
import { refusalOf } from './refusals.ts';
import { moveCrate, playerOf } from './replica.ts';
import type { Replica } from './replica.ts';
import { HOST } from './request.ts';
import { requestOf, screenOf } from './session.ts';
import type { Session } from './session.ts';
import { apply, check, deciderOf, deliver } from './steps.ts';

/** A machine in which every replica makes the same mistake after an undo. */
function withFaultyUndo(spoil: (replica: Replica, player: number) => void): typeof sokobanMachine {
  const then = (proper: (session: Session) => void) => (session: Session) => {
    proper(session);
    const { player, action } = requestOf(session);
    if (action === 'undo') spoil(screenOf(session, session.active), player);
  };
  return sokobanMachine.provide({
    actions: { apply: assign(step(then(apply))), deliver: assign(step(then(deliver))) },
  });
}

function leaveCrate(replica: Replica, player: number): void {
  const move = playerOf(replica, player).undone?.top;
  if (move?.crate !== undefined) moveCrate(replica, move.crate, move.beyond);
}

function keepPushes(replica: Replica, player: number): void {
  const { position, moves, pushes, history, undone } = playerOf(replica, player);
  const kept = new Player(position, moves, pushes + Number(undone?.top.isPush), history, undone);
  replica.players = replica.players.with(player - 1, kept);
}

function applyAlone(session: Session): void {
  apply(session);
  if (['undo', 'redo'].includes(requestOf(session).action)) session.behind = [];
}

function isAllowedBlindly(session: Session): boolean {
  const request = requestOf(session);
  const refusal = refusalOf(screenOf(session, deciderOf(session)), request);
  return !refusal || (request.action === 'undo' && refusal.kind === 'taken');
}

function checkBlindly(session: Session): void {
  const isOverlooked = refusalOf(screenOf(session, HOST), requestOf(session))?.kind === 'taken';
  if (isOverlooked && isAllowedBlindly(session))
    say('check', 'The host finds a move to undo, and overlooks that its square is taken.');
  else check(session);
}

/** Mistakes that students make in Undo: each is the machine with one part replaced. */
export const SOKOBAN_BUGS = [
  {
    id: 'undo-leaves-crate',
    title: 'Undo leaves the crate',
    machine: withFaultyUndo(leaveCrate),
    edits: [leftOut('if (move.isPush) moveCrate')],
  },
  {
    id: 'undo-keeps-pushes',
    title: 'Undo forgets Pushes',
    machine: withFaultyUndo(keepPushes),
    edits: [leftOut('if (move.isPush) pushes')],
  },
  {
    id: 'undo-stays-local',
    title: 'Undo is not broadcast',
    machine: sokobanMachine.provide({ actions: { apply: assign(step(applyAlone)) } }),
    edits: [
      [
        'client.update(player, action);',
        'if (action != UNDO && action != REDO)\n      client.update(player, action);',
      ],
    ],
  },
  {
    id: 'undo-ignores-others',
    title: 'Undo onto a taken square',
    machine: sokobanMachine.provide({
      guards: { allowed: ({ context }) => isAllowedBlindly(context) },
      actions: { check: assign(step(checkBlindly)) },
    }),
    edits: [
      [
        'game.check(player, action);',
        'game.check(player, action);\n  if (action == UNDO && refusal == TAKEN) refusal = null;',
      ],
    ],
  },
] as const;
