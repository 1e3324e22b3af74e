import { createActor } from 'xstate';
import { InputError } from '../../../machines/kit/input-error.ts';
import { shortened } from '../../../machines/kit/words.ts';
import { Level } from '../../../machines/sokoban/classes/level.ts';
import { sokobanMachine } from '../../../machines/sokoban/machine.ts';
import { HOST, parseAction } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { RoomKind } from '../../rooms/room-kind.ts';
import { parseInput } from './program.ts';
import type { SokobanInput } from './program.ts';
import { readEvent } from './read/event.ts';

export interface RoomSetup extends SokobanInput {
  readonly title: string;
}

/**
 * A game over the network. A member sends an action, the seat says whose it is, and the room
 * publishes the line for every page to send to its own copy of the machine.
 */
export const roomKind: RoomKind = {
  id: 'sokoban',
  messageBytes: { maker: 16 * 1024, other: 256 },
  reusesSeats: true,
  open(given, outlet) {
    const { board } = parseInput(given);
    const named = (given as { title?: unknown }).title;
    const title = typeof named === 'string' ? shortened(named, 200) : 'A level';
    const level = new Level(board);
    const game = createActor(sokobanMachine, { input: { title, level } }).start();
    const state = (): ReturnType<typeof game.getSnapshot> => game.getSnapshot();
    const isOver = (): boolean => state().status !== 'active';
    const windowOf = (player: number): string => screenOf(state().context, player).window;

    const play = (line: string): void => {
      if (isOver()) throw new InputError('the game is over', 'host another');
      game.send(readEvent(line, state().context));
      while (!isOver() && !state().hasTag('waiting')) game.send({ type: 'STEP' });
      outlet.publish(line);
    };
    return {
      setup: { title, board } satisfies RoomSetup,
      seats: level.robots.length,
      admit(seat) {
        // A game that is over stays to be looked at, and an absent player's robot is still in play.
        if (isOver() || windowOf(seat + 1) === 'open') return;
        if (windowOf(HOST) === 'closed')
          throw new InputError('the host has left the game', 'ask for a new room');
        play(`${seat + 1} ${seat + 1 === HOST ? 'host' : 'join'}`);
      },
      isGivenUp: (seat) => windowOf(seat + 1) === 'closed',
      receive(seat, body) {
        const action = parseAction(typeof body === 'string' ? body : '');
        const inLobby = state().matches('lobby');
        if (inLobby && action !== 'exit')
          throw new InputError('the game has not begun', 'wait until every robot has a player');
        play(`${seat + 1} ${action}`);
        if (inLobby && !isOver()) outlet.release(seat, 'You have left the game.');
      },
    };
  },
};
