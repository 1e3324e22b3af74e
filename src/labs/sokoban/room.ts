import { createActor } from 'xstate';
import { InputError } from '../../../machines/kit/input-error.ts';
import { shortened } from '../../../machines/kit/words.ts';
import { Level } from '../../../machines/sokoban/classes/level.ts';
import { sokobanMachine } from '../../../machines/sokoban/machine.ts';
import { readEvent } from '../../../machines/sokoban/read-event.ts';
import { HOST, parseAction } from '../../../machines/sokoban/request.ts';
import type { RoomKind } from '../../rooms/room-kind.ts';
import { parseInput } from './program.ts';
import type { SokobanInput } from './program.ts';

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
  open(given, outlet) {
    const { board } = parseInput(given);
    const named = (given as { title?: unknown }).title;
    const title = typeof named === 'string' ? shortened(named, 200) : 'A level';
    const level = new Level(board);
    const game = createActor(sokobanMachine, { input: { title, level } }).start();
    const state = (): ReturnType<typeof game.getSnapshot> => game.getSnapshot();

    const play = (line: string): void => {
      if (state().status !== 'active') throw new InputError('the game is over', 'host another');
      game.send(readEvent(line, state().context));
      while (state().status === 'active' && !state().hasTag('waiting')) game.send({ type: 'STEP' });
      outlet.publish(line);
    };
    return {
      setup: { title, board } satisfies RoomSetup,
      seats: level.robots.length,
      admit: (seat) => play(`${seat + 1} ${seat + 1 === HOST ? 'host' : 'join'}`),
      receive(seat, body) {
        const action = parseAction(typeof body === 'string' ? body : '');
        const inLobby = state().matches('lobby');
        if (inLobby && action !== 'exit')
          throw new InputError('the game has not begun', 'wait until every robot has a player');
        play(`${seat + 1} ${action}`);
        if (state().matches('exited')) outlet.close('The game has ended.');
        else if (inLobby) outlet.release(seat, 'You have left the game.');
      },
    };
  },
};
