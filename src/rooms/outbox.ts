import { newToken } from './codes.ts';
import { MOST_FORMER_TOKENS } from './protocol.ts';

export type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** Where a client keeps what must outlast a reload (`tab`), and a closed tab (`browser`). */
export interface Shelves {
  readonly tab?: Shelf;
  readonly browser?: Shelf;
}

interface Kept {
  token: string;
  /** The number of the latest message that the room has dealt with. `waiting` follow it. */
  accepted: number;
  waiting: unknown[];
}

/** A member's identity, and the messages that the room has yet to confirm. */
export class Outbox {
  readonly formerTokens: string[] = [];
  private kept: Kept = { token: newToken(), accepted: 0, waiting: [] };
  private key: string | undefined;
  private readonly shelves: Shelves;
  private readonly role: string | undefined;

  constructor(shelves: Shelves, code: string | undefined, role?: string) {
    this.shelves = shelves;
    this.role = role;
    if (code === undefined) return;
    this.key = this.keyOf(code);
    const mine = read(shelves.tab, this.key) as Kept | undefined;
    if (typeof mine?.token === 'string' && Array.isArray(mine.waiting)) this.kept = mine;
    else if (role) this.kept.token = this.tokensInBrowser()[0] ?? this.token;
    else this.formerTokens = this.tokensInBrowser();
    write(shelves.tab, this.key, this.kept);
  }

  get token(): string {
    return this.kept.token;
  }

  /** The unconfirmed messages, oldest first, with their numbers. */
  get waiting(): { id: number; body: unknown }[] {
    return this.kept.waiting.map((body, index) => ({ id: this.kept.accepted + index + 1, body }));
  }

  /** The room has given this member a seat. */
  settle(code: string, accepted: number): void {
    this.key = this.keyOf(code);
    const tokens = new Set([this.token, ...this.tokensInBrowser()]);
    write(this.shelves.browser, this.key, [...tokens].slice(0, MOST_FORMER_TOKENS));
    this.confirm(accepted);
  }

  add(body: unknown): void {
    this.kept.waiting.push(body);
    write(this.shelves.tab, this.key, this.kept);
  }

  /** The room has said goodbye, so what is unconfirmed must not follow this tab to a later seat. */
  abandon(): void {
    this.kept.waiting = [];
    write(this.shelves.tab, this.key, this.kept);
  }

  confirm(id: number): void {
    this.kept.waiting.splice(0, id - this.kept.accepted);
    this.kept.accepted = id;
    write(this.shelves.tab, this.key, this.kept);
  }

  private keyOf(code: string): string {
    return `chalkstep-room-${code}${this.role ? `-${this.role}` : ''}`;
  }

  private tokensInBrowser(): string[] {
    const tokens = read(this.shelves.browser, this.key ?? '');
    return Array.isArray(tokens) ? (tokens as string[]) : [];
  }
}

// Storage may be full or forbidden. The room then still works, but a reload loses the seat.
export function read(shelf: Shelf | undefined, key: string): unknown {
  try {
    return JSON.parse(shelf?.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export function write(shelf: Shelf | undefined, key: string | undefined, kept: unknown): void {
  try {
    if (key !== undefined) shelf?.setItem(key, JSON.stringify(kept));
  } catch {
    return;
  }
}
