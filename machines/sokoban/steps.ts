import { say } from '../kit/notebook.ts';
import { lifeline, sentBy } from '../kit/observe.ts';
import { sameSquare } from '../kit/square.ts';
import { buttonName, outcomeSentence } from './captions.ts';
import { Client, computerOf, Host } from './classes/computers.ts';
import { isSolved, newReplica, playerOf } from './replica.ts';
import { HOST, isWay, nameOf } from './request.ts';
import type { Request } from './request.ts';
import { requestOf, screenOf } from './session.ts';
import type { Session } from './session.ts';

/** The host decides. Once it has left, a client has only its own replica to go by. */
export function deciderOf(session: Session): number {
  return screenOf(session, HOST).window === 'open' ? HOST : requestOf(session).player;
}

export function press(session: Session, { player, action }: Request): void {
  session.refusal = undefined;
  session.active = player;
  const computer = computerOf(session, player);
  sentBy(nameOf(player), 'call', () => computer.press(action));
  if (computer instanceof Client) computer.forward(action);
}

export function check(session: Session): void {
  const { player, action } = requestOf(session);
  const decider = computerOf(session, deciderOf(session));
  const verdict = sentBy(decider[lifeline], 'call', () => decider.game.check(player, action));
  session.refusal = verdict === 'ok' ? undefined : verdict;
  const finding = session.refusal?.reason ?? 'it is allowed';
  const who = decider.player === HOST ? 'The host' : 'The client';
  say('check', `${who} checks ${nameOf(player)}'s ${buttonName(action)}: ${finding}.`);
}

export function refuse(session: Session): void {
  const { refusal } = session;
  if (!refusal) return;
  const { player, action } = requestOf(session);
  const decider = computerOf(session, deciderOf(session));
  sentBy(decider[lifeline], decider.player === player ? 'call' : 'signal', () =>
    computerOf(session, player).showRefusal(refusal),
  );
  session.active = player;
  session.refused = session.refused.append(refusal.reason);
  report(
    session,
    'refuse',
    `${nameOf(player)}'s ${buttonName(action)} is refused: ${refusal.reason}.`,
  );
}

/** The deciding replica changes first, which leaves every client behind. */
export function apply(session: Session): void {
  const request = requestOf(session);
  const decider = computerOf(session, deciderOf(session));
  const screen = screenOf(session, decider.player);
  const wasSolved = isSolved(screen);
  session.behind = decider instanceof Host ? decider.clients.map(({ player }) => player) : [];
  sentBy(decider[lifeline], 'call', () => decider.perform(request));
  session.won = isSolved(screen) && !wasSolved;
  // Some levels start solved, and going back to such a start wins nothing.
  if (session.won && ['undo', 'restart'].includes(request.action))
    session.won = !isSolved(newReplica(screen.level));
}

export function announce(session: Session): void {
  const request = requestOf(session);
  const line = isWay(request.action) ? 'move' : request.action;
  report(session, line, outcomeSentence(screenOf(session, session.active), request));
}

/** One client hears of the change, and makes it in its own replica. */
export function deliver(session: Session): void {
  const { player, action } = requestOf(session);
  const [next = HOST, ...rest] = session.behind;
  session.behind = rest;
  session.active = next;
  sentBy(new Host(session)[lifeline], 'signal', () =>
    new Client(session, next).update(player, action),
  );
  const leaving = next === player ? 'program ends' : `screen says that ${nameOf(player)} has left`;
  const following = isInStep(session, next) ? 'catches up' : "follows, but differs from the host's";
  say('update', `${nameOf(next)}'s ${action === 'exit' ? leaving : `screen ${following}`}.`);
}

function isInStep(session: Session, client: number): boolean {
  return screenOf(session, HOST).players.every(({ position, moves }, index) => {
    const seen = playerOf(screenOf(session, client), index + 1);
    return seen.moves === moves && sameSquare(seen.position, position);
  });
}

export function celebrate(session: Session): void {
  const text = 'Solved: every crate is on a goal.';
  for (const screen of session.screens) if (screen.window === 'open') screen.notice = text;
  report(session, 'solved', text);
}

export function close(): void {
  say('exit', 'Everybody has left, and the game is over.');
}

export function resume({ log }: Session): void {
  say('wait', `Done. ${log.get(log.length - 1)?.text ?? ''}`);
}

function report(session: Session, line: string, text: string): void {
  const square = playerOf(screenOf(session, HOST), requestOf(session).player).position;
  session.log = session.log.append({ text, square });
  say(line, text);
}
