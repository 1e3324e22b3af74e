import { BattleShip2 } from '../../../../machines/battleship/classes/battleship2.ts';
import { GameFault } from '../../../../machines/battleship/game-fault.ts';
import type { Fleet } from '../../../../machines/battleship/placement.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';

const NOBODY = { initialize() {}, getAuthors: () => '', fireShot() {} };

/** One game of the real engine, for a bot that lives elsewhere and sends its shots in. */
export class Referee {
  readonly game: BattleShip2;
  private refusal: string | undefined;

  constructor(fleet: Fleet) {
    this.game = new BattleShip2(NOBODY, { fleet });
  }

  /** Whether the shot hit, or `undefined` if it has lost the game. */
  shoot(x: number, y: number): boolean | undefined {
    try {
      return this.game.shoot({ x, y });
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      this.refusal ??= error.message;
      return undefined;
    }
  }

  /** Throws if a shot was refused. */
  checkShots(place?: Place): void {
    if (this.refusal === undefined) return;
    const at = this.refusal.lastIndexOf('; ');
    throw new InputError(this.refusal.slice(0, at), this.refusal.slice(at + 2), place);
  }

  /** The shots that the game took. It throws unless the game was won. */
  score(): number {
    this.checkShots();
    if (this.game.allSunk()) return this.game.totalShotsTaken();
    throw new InputError(
      `the bot never finishes: it has sunk ${this.game.numberOfShipsSunk()} of 6 ships`,
      'make each fireShot shoot at a new square',
    );
  }
}
