import { squareName } from '../kit/square.ts';
import { capitalised, listed } from '../kit/words.ts';
import { playerOf } from './replica.ts';
import type { Replica } from './replica.ts';
import { isWay, nameOf } from './request.ts';
import type { Action, Request } from './request.ts';

/** `UP`, `Undo`, `Game | Exit`: as a test case names them. */
export function buttonName(action: Action): string {
  if (isWay(action)) return action.toUpperCase();
  return action === 'exit' ? 'Game | Exit' : capitalised(action);
}

/** What a request has just done to a replica. */
export function outcomeSentence(replica: Replica, { player, action }: Request): string {
  const name = nameOf(player);
  if (action === 'exit') return `${name} leaves the game.`;
  if (action === 'decline') return `${name} declines, so the game goes on.`;
  if (action === 'restart') {
    const { present, wantRestart } = replica;
    if (wantRestart.length === 0) return 'Everybody agrees: the level starts again.';
    const others = present.filter((one) => !wantRestart.includes(one)).map(nameOf);
    return `${name} wants to restart, which needs the consent of ${listed(others)}.`;
  }
  const { position, moves, pushes, history, undone } = playerOf(replica, player);
  const [place, counters] = [squareName(position), `Moves ${moves}, Pushes ${pushes}`];
  if (action === 'undo') {
    const push = undone?.top.isPush ? undone.top : undefined;
    const isLeft = push && replica.crateAt.get(...push.beyond) === push.crate;
    const crate = isLeft ? `, but the crate stays at ${squareName(push.beyond)}` : '';
    return `Undo, a new event, takes back ${name}'s ${push ? 'push' : 'move'}: the robot is at ${place}${crate}. ${counters}.`;
  }
  const verb = history?.top.isPush ? 'pushes a crate' : 'moves';
  const again = action === 'redo' ? ' again' : '';
  return `${name}'s robot ${verb} ${history?.top.way ?? ''}${again}, and is at ${place}. ${counters}.`;
}
