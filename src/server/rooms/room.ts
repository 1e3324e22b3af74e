import { InputError } from '../../../machines/kit/input-error.ts';
import { newCode } from '../../rooms/codes.ts';
import type { RoomKind, RoomOutlet, RoomRules } from '../../rooms/room-kind.ts';
import { Allowance } from './allowance.ts';
import { EventLog } from './event-log.ts';
import type { RoomLimits } from './limits.ts';
import type { Link } from './link.ts';

/** Many arrive at once when a code goes up on the projector, so presence is told in batches. */
const PRESENCE_MILLISECONDS = 100;

export interface Member {
  readonly seat: number;
  token: string;
  accepted: number;
  link: Link | undefined;
  /** It belongs to the seat, so that connecting again does not refill it. */
  readonly messages: Allowance;
}

/** The members of one room, and its one order of events. What the events mean is up to its kind. */
export class Room implements RoomOutlet {
  readonly code = newCode();
  readonly kind: RoomKind;
  isClosed = false;
  private readonly limits: RoomLimits;
  private readonly rules: RoomRules;
  private readonly setupBytes: number;
  private readonly log = new EventLog();
  private readonly members = new Map<number, Member>();
  private activeAt = performance.now();
  private attendedAt = performance.now();
  private presenceTimer: NodeJS.Timeout | undefined;

  constructor(kind: RoomKind, setup: unknown, limits: RoomLimits) {
    this.kind = kind;
    this.limits = limits;
    this.rules = kind.open(setup, this);
    this.setupBytes = JSON.stringify(this.rules.setup ?? null).length;
  }

  get bytes(): number {
    return this.setupBytes + this.log.bytes;
  }

  /** At most how many events are sent to a member who has seen so many. */
  missedAfter(seen: number): number {
    return this.log.countAfter(seen);
  }

  /** Seats a newcomer or takes a member back, and sends what they have missed. */
  enter(link: Link, token: string, seen: number, formerTokens: readonly string[] = []): Member {
    const known = [...this.members.values()];
    const siblings = known.filter((one) => formerTokens.includes(one.token));
    const member =
      known.find((one) => one.token === token) ??
      siblings.find((one) => !one.link) ??
      this.seat(token, seen, siblings[0]?.seat);
    member.link?.dismiss('This seat has been opened in another tab.');
    Object.assign(member, { token, link });
    const { seat, accepted } = member;
    const setup = seen === 0 ? this.rules.setup : undefined;
    link.send({ type: 'welcome', code: this.code, seat, setup, accepted });
    for (const text of this.log.after(seen, seat)) link.send(text);
    this.activeAt = performance.now();
    this.tellPresence();
    return member;
  }

  leave(member: Member, link: Link): void {
    if (member.link !== link) return;
    member.link = undefined;
    this.attendedAt = performance.now();
    this.tellPresence();
  }

  /** `isOverdrawn` says that the room's maker has used up their share of the server's memory. */
  receive(member: Member, id: number, body: unknown, isOverdrawn: boolean): void {
    if (id <= member.accepted) return;
    if (id > member.accepted + 1) throw new InputError('a message is missing', 'reload the page');
    member.accepted = id;
    this.activeAt = performance.now();
    let refusal: string | undefined;
    try {
      if (isOverdrawn || this.bytes > this.limits.roomBytes)
        throw new InputError('the room can hold no more events', 'save the run, and start another');
      this.rules.receive(member.seat, body);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error.message;
    }
    member.link?.send({ type: 'done', id, refusal });
  }

  publish(body: unknown, { key, seat }: { key?: string; seat?: number } = {}): void {
    const text = this.log.add(body, key, seat);
    for (const member of this.members.values())
      if (seat === undefined || seat === member.seat) member.link?.send(text);
  }

  release(seat: number, reason: string): void {
    this.members.get(seat)?.link?.dismiss(reason);
    this.members.delete(seat);
    this.tellPresence();
  }

  close(reason: string): void {
    this.isClosed = true;
    for (const { link } of this.members.values()) link?.dismiss(reason);
    this.members.clear();
  }

  expireIfIdle(): void {
    const now = performance.now();
    if (this.presentSeats().length > 0) this.attendedAt = now;
    const { emptyMilliseconds, idleMilliseconds } = this.limits;
    if (now - this.attendedAt > emptyMilliseconds || now - this.activeAt > idleMilliseconds)
      this.close('The room was idle for too long, and has closed.');
  }

  private seat(token: string, seen: number, sibling: number | undefined): Member {
    const seats = Array.from({ length: this.rules.seats }, (_, seat) => seat);
    const isAbsent = (seat: number): boolean => !this.members.get(seat)?.link;
    const givenUp = seats.filter((one) => this.rules.isGivenUp?.(one));
    const seat =
      seats.find((one) => !this.members.has(one)) ??
      givenUp.find(isAbsent) ??
      givenUp.at(-1) ??
      (this.kind.reusesSeats ? seats.slice(1).find(isAbsent) : undefined);
    if (seen > 0 && !this.kind.reusesSeats)
      throw new InputError('your seat is no longer yours', 'open the link again');
    if (seat === undefined) throw new InputError('the room is full', 'ask for a new room');
    const former = this.members.get(seat);
    // The seat's former member is not to hear of its next, and keeps it if the newcomer is refused.
    this.members.delete(seat);
    try {
      this.rules.admit?.(seat, sibling);
    } catch (error) {
      if (former) this.members.set(seat, former);
      throw error;
    }
    former?.link?.dismiss('Somebody else has taken this seat.');
    const messages = new Allowance(this.limits.messages);
    const member = { seat, token, accepted: 0, link: undefined, messages };
    this.members.set(seat, member);
    return member;
  }

  private presentSeats(): number[] {
    return [...this.members.values()].flatMap(({ seat, link }) => (link ? [seat] : []));
  }

  private tellPresence(): void {
    this.presenceTimer ??= setTimeout(() => {
      this.presenceTimer = undefined;
      const text = JSON.stringify({ type: 'presence', seats: this.presentSeats() });
      for (const { link } of this.members.values()) link?.send(text);
    }, PRESENCE_MILLISECONDS).unref();
  }
}
