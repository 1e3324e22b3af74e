import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { parseCode } from '../../rooms/codes.ts';
import type { RoomKind } from '../../rooms/room-kind.ts';
import { Allowance } from './allowance.ts';
import type { RoomLimits } from './limits.ts';
import { Room } from './room.ts';

/** What one network address is using, so that it cannot take everybody's share. */
export interface Caller {
  connections: number;
  seenAt: number;
  readonly rooms: Set<Room>;
  readonly arrivals: Allowance;
  readonly catchingUp: Allowance;
}

/** A server's rooms, by code, and who made them. */
export class Directory {
  readonly limits: RoomLimits;
  private readonly kinds: readonly RoomKind[];
  private readonly rooms = new Map<string, { room: Room; maker: Caller }>();
  private readonly callers = new Map<string, Caller>();

  constructor(kinds: readonly RoomKind[], limits: RoomLimits) {
    this.kinds = kinds;
    this.limits = limits;
  }

  callerAt(address: string): Caller {
    const caller = this.callers.get(address) ?? {
      connections: 0,
      seenAt: 0,
      rooms: new Set(),
      arrivals: new Allowance(this.limits.arrivals),
      catchingUp: new Allowance(this.limits.catchingUp),
    };
    caller.seenAt = performance.now();
    this.callers.set(address, caller);
    return caller;
  }

  create(maker: Caller, id: string, setup: unknown, bytes: number): Room {
    const kind = this.kinds.find((one) => one.id === id);
    if (!kind) throw new InputError(`this server has no ${quoted(id)} rooms`, 'reload the page');
    if (bytes > kind.messageBytes.maker)
      throw new InputError('this is too large for a room', 'start from a smaller input');
    const { rooms, roomsPerAddress } = this.limits;
    if (this.rooms.size >= rooms || maker.rooms.size >= roomsPerAddress || this.hasOverdrawn(maker))
      throw new InputError('too many rooms are open', 'close one, or try again later');
    const room = new Room(kind, setup, this.limits);
    this.rooms.set(room.code, { room, maker });
    maker.rooms.add(room);
    return room;
  }

  find(kind: string, code: string): Room {
    const room = this.rooms.get(parseCode(code) ?? '')?.room;
    if (room && !room.isClosed && room.kind.id === kind) return room;
    const mend = 'check the code; a room ends when it is idle or its server stops';
    throw new InputError('there is no such room', mend);
  }

  isOverdrawn(room: Room): boolean {
    const maker = this.rooms.get(room.code)?.maker;
    return maker !== undefined && this.hasOverdrawn(maker);
  }

  /** Ends idle rooms, and forgets what is no longer in use. */
  sweep(): void {
    for (const { room, maker } of this.rooms.values()) {
      room.expireIfIdle();
      if (!room.isClosed) continue;
      this.rooms.delete(room.code);
      maker.rooms.delete(room);
    }
    for (const [address, { connections, rooms, seenAt }] of this.callers) {
      const isGone = connections === 0 && rooms.size === 0 && performance.now() - seenAt > 60_000;
      if (isGone) this.callers.delete(address);
    }
  }

  closeAll(reason: string): void {
    for (const { room } of this.rooms.values()) room.close(reason);
  }

  private hasOverdrawn({ rooms }: Caller): boolean {
    let bytes = 0;
    for (const room of rooms) bytes += room.bytes;
    return bytes > this.limits.addressBytes;
  }
}
