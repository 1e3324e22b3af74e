import { say } from '../../kit/notebook.ts';
import { lifeline, observe, sentBy } from '../../kit/observe.ts';
import { buttonName } from '../captions.ts';
import type { Refusal } from '../refusals.ts';
import { HOST, isWay, nameOf } from '../request.ts';
import type { Action, Request } from '../request.ts';
import { screenOf } from '../session.ts';
import type { Session } from '../session.ts';
import { Game } from './game.ts';

/** One player's copy of the program. It is a short-lived view of the machine's context. */
export abstract class Computer {
  abstract readonly [lifeline]: string;
  readonly player: number;
  /** @hidden */
  protected readonly session: Session;

  /** @hidden */
  constructor(session: Session, player: number) {
    this.session = session;
    this.player = player;
  }

  get game(): Game {
    return new Game(screenOf(this.session, this.player), `game${this.player}`);
  }

  abstract press(action: Action): void;

  /** @hidden Makes an accepted request happen in this computer's replica. */
  perform({ player, action }: Request): void {
    const screen = screenOf(this.session, this.player);
    if (isWay(action)) this.game.move(player, action);
    else if (action === 'decline') this.game.decline();
    else this.game[action](player);

    if (player === this.player) screen.notice = '';
    else if (action === 'exit') screen.notice = `${nameOf(player)} has left the game.`;
    else if (action === 'decline') screen.notice = `${nameOf(player)} declines the restart.`;
    if (player === this.player && action === 'exit') screen.window = 'closed';
  }

  showRefusal(refusal: Refusal): void {
    screenOf(this.session, this.player).notice = `Refused: ${refusal.reason}.`;
  }
}

/** Player1's computer, which puts all requests in one order and decides each. */
export class Host extends Computer {
  readonly [lifeline] = 'host:Host';

  /** @hidden */
  constructor(session: Session) {
    super(session, HOST);
  }

  /** @multiplicity 0..3 */
  get clients(): Client[] {
    const { present } = screenOf(this.session, HOST);
    return present.filter((one) => one !== HOST).map((one) => new Client(this.session, one));
  }

  join(player: number): void {
    const present = [...screenOf(this.session, HOST).present, player].toSorted();
    for (const one of present)
      Object.assign(screenOf(this.session, one), { present, window: 'open', notice: '' });
  }

  press(action: Action): void {
    this.session.request = { player: HOST, action };
    say('press', `Player1 presses ${buttonName(action)}. The host has the request at once.`);
  }

  request(player: number, action: Action): void {
    this.session.request = { player, action };
    this.session.active = HOST;
    say('send', `The request travels to the host. ${nameOf(player)}'s screen has not changed.`);
  }
}

/** Any other player's computer. It changes its replica only when the host says so. */
export class Client extends Computer {
  get [lifeline](): string {
    return `client${this.session.screens.length > 2 ? this.player : ''}:Client`;
  }

  get host(): Host {
    return new Host(this.session);
  }

  press(action: Action): void {
    this.session.request = { player: this.player, action };
    say('press', `${nameOf(this.player)} presses ${buttonName(action)}.`);
  }

  /** @hidden The request leaves after the press has returned: a client never waits for the host. */
  forward(action: Action): void {
    if (!screenOf(this.session, this.player).present.includes(HOST)) return;
    sentBy(this[lifeline], 'signal', () => this.host.request(this.player, action));
  }

  update(player: number, action: Action): void {
    say('broadcast', `The host tells the client. ${nameOf(this.player)}'s screen is still behind.`);
    this.perform({ player, action });
  }
}

observe(Computer, ['perform']);
observe(Host);
observe(Client, ['forward']);

export function computerOf(session: Session, player: number): Host | Client {
  return player === HOST ? new Host(session) : new Client(session, player);
}
