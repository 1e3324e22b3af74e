import type { WebSocket } from 'ws';
import { InputError } from '../../../machines/kit/input-error.ts';
import { capitalised } from '../../../machines/kit/words.ts';
import { tell } from '../../node/terminal.ts';
import { clientMessage } from '../../rooms/protocol.ts';
import type { ClientMessage } from '../../rooms/protocol.ts';
import { checkShape, parseJson } from '../../timeline/json.ts';
import { Allowance } from './allowance.ts';
import type { Caller, Directory } from './directory.ts';
import { Link } from './link.ts';
import type { Member, Room } from './room.ts';

/** Serves one connection: a hello, and then messages for its room. A fault ends only this one. */
export function converse(socket: WebSocket, caller: Caller, directory: Directory): void {
  const { limits } = directory;
  const link = new Link(socket, limits.roomBytes);
  const traffic = new Allowance(limits.bytes);
  let place: { room: Room; member: Member } | undefined;
  const patience = setTimeout(() => link.drop('no hello'), limits.helloMilliseconds).unref();

  const greet = (message: ClientMessage, bytes: number): void => {
    if (message.type === 'send') throw new InputError('you are in no room', 'join one first');
    if (message.type === 'create') {
      const room = directory.create(caller, message.kind, message.setup, bytes);
      place = { room, member: room.enter(link, message.token, 0) };
    } else {
      const room = directory.find(message.kind, message.code);
      if (!caller.catchingUp.take(room.missedAfter(message.seen))) return link.drop('too much');
      place = { room, member: room.enter(link, message.token, message.seen, message.formerTokens) };
    }
    clearTimeout(patience);
  };

  const hear = (data: Buffer): void => {
    if (!traffic.take(data.length)) return link.drop('too much');
    if (!place) return greet(read(data), data.length);
    const { room, member } = place;
    const { maker, other } = room.kind.messageBytes;
    if (data.length > (member.seat === 0 ? maker : other))
      throw new InputError('a message was too large', 'reload the page');
    if (!member.messages.take()) return link.drop('too fast');
    const message = read(data);
    if (message.type !== 'send')
      throw new InputError('you are in a room', 'connect again for another');
    room.receive(member, message.id, message.body, directory.isOverdrawn(room));
  };

  caller.connections += 1;
  socket.on('message', (data: Buffer) => {
    try {
      if (link.isOpen) hear(data);
    } catch (error) {
      if (error instanceof InputError) return link.dismiss(asSentence(error.message));
      tell(`A room failed: ${String(error)}`);
      link.dismiss('The server could not deal with that.');
    }
  });
  socket.on('error', () => link.drop('bad frame'));
  socket.on('close', () => {
    caller.connections -= 1;
    clearTimeout(patience);
    place?.room.leave(place.member, link);
  });
}

function read(data: Buffer): ClientMessage {
  return checkShape(clientMessage, parseJson(data.toString()), 'reload the page');
}

const asSentence = (text: string): string => `${capitalised(text)}.`;
