import { say } from '../kit/notebook.ts';
import { lifeline, sentBy } from '../kit/observe.ts';
import { listed } from '../kit/words.ts';
import { computerOf, Host } from './classes/computers.ts';
import { HOST, nameOf } from './request.ts';
import { screenOf } from './session.ts';
import type { Session } from './session.ts';

/** The players whose robots nobody has taken yet. */
export function emptySeats(session: Session): number[] {
  return session.screens.flatMap(({ window }, index) => (window === 'lobby' ? [index + 1] : []));
}

export function seat(session: Session, player: number): void {
  const join = (): void => new Host(session).join(player);
  if (player === HOST) sentBy(nameOf(HOST), 'call', join);
  else sentBy(computerOf(session, player)[lifeline], 'signal', join);
  session.active = player;
  const missing = emptySeats(session).map(nameOf);
  const text = `${nameOf(player)} ${player === HOST ? 'hosts a game' : 'joins the game'}.`;
  const next = missing.length > 0 ? `Waiting for ${listed(missing)}.` : 'Play begins.';
  say('join', `${text} ${next}`);
  session.log = session.log.append({ text });
}

/** Somebody takes a robot that was left during play, and starts from a copy of the host's replica. */
export function seatAgain(session: Session, player: number): void {
  Object.assign(screenOf(session, player), screenOf(session, HOST));
  sentBy(computerOf(session, player)[lifeline], 'signal', () => new Host(session).join(player));
  session.active = player;
  const text = `${nameOf(player)} joins the game again.`;
  say('join', `${text} Play goes on.`);
  session.log = session.log.append({ text });
}

/** At one keyboard there is nobody to wait for, so the first press fills the lobby. */
export function seatEveryone(session: Session): void {
  for (const player of emptySeats(session)) seat(session, player);
}

/** A client who leaves the lobby frees a seat. If the host leaves, there is no game. */
export function leaveLobby(session: Session, player: number): void {
  const present = screenOf(session, HOST).present.filter((one) => one !== player);
  const text = `${nameOf(player)} has left the game.`;
  for (const one of present) Object.assign(screenOf(session, one), { present, notice: text });
  screenOf(session, player).window = player === HOST ? 'closed' : 'lobby';
  say('join', text);
  session.log = session.log.append({ text });
}
