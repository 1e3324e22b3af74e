import { Description } from '../description.ts';

/** What every command gives back: a message for the player, and whether the game is over. */
export class CommandResponse {
  readonly message: string;
  readonly finished: boolean;

  /** @hidden */
  constructor(message: string, finished = false) {
    this.message = message;
    this.finished = finished;
  }

  /** @hidden */
  toString(): string {
    return `{${new Description(this.message).toString()}${this.finished ? ', finished' : ''}}`;
  }
}
