import type { WebSocket } from 'ws';
import type { ServerMessage } from '../../rooms/protocol.ts';

const POLICY_VIOLATION = 1008;
const GOODBYE_MILLISECONDS = 1000;

/** The server's end of one connection. */
export class Link {
  private readonly socket: WebSocket;
  private readonly mostBuffered: number;

  constructor(socket: WebSocket, mostBuffered: number) {
    this.socket = socket;
    this.mostBuffered = mostBuffered;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Takes text too, so that an event for 300 members is serialised once. */
  send(message: ServerMessage | string): void {
    if (!this.isOpen) return;
    // A member who does not read is cut off, and catches up on coming back.
    if (this.socket.bufferedAmount > this.mostBuffered) return this.socket.terminate();
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Ends the connection for good, with a reason for the user. */
  dismiss(reason: string): void {
    this.send({ type: 'closed', reason });
    this.end(1000, '');
  }

  /** Ends the connection. An honest client comes back, and loses nothing. */
  drop(why: string): void {
    this.end(POLICY_VIOLATION, why);
  }

  private end(code: number, why: string): void {
    this.socket.close(code, why);
    setTimeout(() => this.socket.terminate(), GOODBYE_MILLISECONDS).unref();
  }
}
