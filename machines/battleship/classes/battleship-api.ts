import type { Point } from '../rules.ts';

/** All that a bot may ask of a game. The built-in bots play any object that has these five. */
export interface BattleShipApi {
  /** Whether the shot hit. A repeated shot counts, and gives the same answer. */
  shoot(shot: Point): boolean;
  numberOfShipsSunk(): number;
  allSunk(): boolean;
  totalShotsTaken(): number;
  /** The whole fleet, sunk or not. */
  getShipSizes(): number[];
}

export interface BattleShipBot {
  /** Called before each game. */
  initialize(battleship: BattleShipApi): void;
  getAuthors(): string;
  /** Calls `shoot` once. */
  fireShot(): void;
}
