import { Outbox } from './outbox.ts';
import type { Shelves } from './outbox.ts';
import { PULSE_MILLISECONDS } from './protocol.ts';
import type { ClientMessage, ServerMessage, Welcome } from './protocol.ts';

const MOST_WAITING = 50;
const [FIRST_DELAY, LONGEST_DELAY] = [200, 4000];
const NO_SERVER = 'No room server answers. Rooms need the page to come from chalkstep serve.';

export interface RoomState {
  /** `lost` means that the client is trying to come back. `closed` is for good. */
  readonly status: 'connecting' | 'open' | 'lost' | 'closed';
  readonly code?: string;
  readonly seat?: number;
  /** The seats whose members are connected. */
  readonly present: readonly number[];
  /** How many of this member's messages the room has yet to confirm. */
  readonly waiting: number;
  /** Why the room closed, and why it refused the latest message. */
  readonly reason?: string;
  readonly refusal?: string;
}

export interface RoomSettings extends Shelves {
  readonly kind: string;
  /** The code of a room to join, or what a new room is made from. */
  readonly room: { readonly code: string } | { readonly setup: unknown };
  /** Names a seat that the browser has only once, apart from any other. Its latest tab takes it over. */
  readonly role?: string;
  connect(): WebSocket;
  /** Hears the room's setup once, before any event. */
  onSetup(setup: unknown): void;
  /** Hears each event once, in the room's order, however often the connection drops. */
  onEvent(body: unknown): void;
}

/** One member of a room. It reconnects by itself, and sends again whatever was not confirmed. */
export class RoomClient {
  state: RoomState;
  private readonly settings: RoomSettings;
  private readonly outbox: Outbox;
  private readonly listeners = new Set<() => void>();
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private seen = 0;
  private failures = 0;

  constructor(settings: RoomSettings) {
    const code = 'code' in settings.room ? settings.room.code : undefined;
    this.settings = settings;
    this.outbox = new Outbox(settings, code, settings.role);
    this.state = { status: 'connecting', code, present: [], waiting: this.outbox.waiting.length };
    this.connect();
  }

  /** With `state`, this is what React's `useSyncExternalStore` needs. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Returns `false`, and sends nothing, with no seat, no room, or too much unconfirmed. */
  send(body: unknown): boolean {
    const { status, seat, waiting } = this.state;
    if (status === 'closed' || seat === undefined || waiting >= MOST_WAITING) return false;
    this.outbox.add(body);
    if (status === 'open') this.flush(waiting);
    this.set({ refusal: undefined });
    return true;
  }

  /** Disconnects. The seat stays this member's, for a later client with the same shelves. */
  close(reason = 'You have left the room.'): void {
    this.hangUp();
    this.set({ status: 'closed', reason, present: [] });
  }

  private connect(): void {
    const { kind, room } = this.settings;
    const { token, formerTokens } = this.outbox;
    const { code } = this.state;
    const socket = (this.socket = this.settings.connect());
    socket.onopen = () =>
      this.write(
        code === undefined
          ? { type: 'create', kind, token, setup: 'setup' in room ? room.setup : undefined }
          : { type: 'join', kind, token, formerTokens, code, seen: this.seen },
      );
    socket.onmessage = ({ data }) => {
      this.watch();
      this.hear(JSON.parse(String(data)) as ServerMessage);
    };
    socket.onerror = () => undefined;
    socket.onclose = () => this.retry();
    this.watch();
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'welcome') this.enter(message);
    else if (message.type === 'closed') {
      this.outbox.abandon();
      this.close(message.reason);
    } else if (message.type === 'presence') this.set({ present: message.seats });
    else if (message.type === 'done') {
      this.outbox.confirm(message.id);
      this.set({ refusal: message.refusal });
    } else if (message.type === 'event' && message.index > this.seen) {
      this.seen = message.index;
      this.settings.onEvent(message.body);
      this.set({});
    }
  }

  private enter({ code, seat, setup, accepted }: Welcome): void {
    if (this.state.seat === undefined) this.settings.onSetup(setup);
    this.failures = 0;
    this.outbox.settle(code, accepted);
    this.flush(0);
    this.set({ status: 'open', code, seat });
  }

  private flush(from: number): void {
    for (const message of this.outbox.waiting.slice(from)) this.write({ type: 'send', ...message });
  }

  private write(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  /** A link can die without closing, as when a phone changes networks. */
  private watch(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), 2.5 * PULSE_MILLISECONDS);
  }

  private retry(): void {
    this.hangUp();
    const hasSeat = this.state.seat !== undefined;
    if (++this.failures > 3 && !hasSeat) return this.close(NO_SERVER);
    // The spread keeps a whole class from coming back in the same millisecond.
    const delay =
      Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.connect(), delay);
    if (hasSeat) this.set({ status: 'lost', present: [] });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private set(changes: Partial<RoomState>): void {
    this.state = { ...this.state, waiting: this.outbox.waiting.length, ...changes };
    for (const listener of this.listeners) listener();
  }
}
