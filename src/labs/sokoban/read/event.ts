import { InputError } from '../../../../machines/kit/input-error.ts';
import type { SokobanEvent } from '../../../../machines/sokoban/machine.ts';
import { HOST, nameOf, parseLine } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';

/** A line such as `2 undo` as the machine's event. What no window could have sent is an error. */
export function readEvent(line: string, session: Session): SokobanEvent {
  const { player, action } = parseLine(line, session.screens.length);
  const { window } = screenOf(session, player);
  const isHosted = screenOf(session, HOST).window === 'open';
  if (window === 'closed' && !(action === 'join' && isHosted))
    throw new InputError(`${nameOf(player)} has left the game`, 'act for a player who is still in');
  if (action !== 'join') return { type: 'PRESS', player, action };
  if (window === 'open')
    throw new InputError(`${nameOf(player)} is already in the game`, `send "${player} up" to move`);
  if (player !== HOST && !isHosted)
    throw new InputError('there is no game to join', 'send "1 host" first');
  return { type: 'JOIN', player };
}
