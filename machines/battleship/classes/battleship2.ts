import { withCommas } from '../../kit/words.ts';
import { GameFault } from '../game-fault.ts';
import { boardsOf, checkGames } from '../game-options.ts';
import type { GameOptions } from '../game-options.ts';
import type { Fleet } from '../placement.ts';
import { ALL_SQUARES, isOnBoard, pointName, SHIP_SIZES, SIDE, squareOf } from '../rules.ts';
import type { Point } from '../rules.ts';
import type { BattleShipApi, BattleShipBot } from './battleship-api.ts';
import { Ship } from './ship.ts';

/** Even a bot that shoots at random, repeats and all, finishes long before this. */
const MAX_SHOTS = 10_000;
const WATER = -1;
const WRECK = -2;
const EMPTY_SEA = ALL_SQUARES.map(() => WATER);

/** The assignment's game. Its fields are `#private`, so that a bot cannot peek at the fleet. */
export class BattleShip2 implements BattleShipApi {
  readonly #bot: BattleShipBot;
  /** @multiplicity 6 */
  #ships: Ship[] = [];
  #shots: number = 0;
  #sunk: number = 0;
  /** @hidden For each square: water, wreck, or the index of the ship whose unhit part it is. */
  #sea: number[] = [];
  /** @hidden */
  readonly #deal: () => Fleet;
  /** @hidden */
  #fault: GameFault | undefined;
  /** @hidden */
  #played = false;

  /** Deals the first board, and calls the bot's `initialize`. */
  constructor(bot: BattleShipBot, options: GameOptions = {}) {
    this.#bot = bot;
    this.#deal = boardsOf(options);
    this.#startGame();
  }

  shoot(shot: Point): boolean {
    if (this.#fault) throw this.#fault;
    if (typeof shot !== 'object' || shot === null)
      this.#fail(`shoot was given ${String(shot)}; pass one point, as in shoot({ x: 3, y: 4 })`);
    if (!isOnBoard(shot))
      this.#fail(
        `the shot at ${pointName(shot)} is off the board; x and y are whole numbers from 0 to 14`,
      );
    if (this.#shots === MAX_SHOTS) this.#giveUp('shots');
    this.#shots += 1;
    const square = squareOf(shot);
    const found = this.#sea[square] ?? WATER;
    if (found < 0) return found === WRECK;
    this.#sea[square] = WRECK;
    if (this.#ships[found]?.takeHit()) this.#sunk += 1;
    return true;
  }

  numberOfShipsSunk(): number {
    return this.#sunk;
  }

  allSunk(): boolean {
    return this.#sunk === this.#ships.length;
  }

  totalShotsTaken(): number {
    return this.#shots;
  }

  getShipSizes(): number[] {
    return [...SHIP_SIZES];
  }

  /** Lets the bot finish a game, and returns its shots. Each later call plays the next board. */
  play(): number {
    if (this.#played) this.#startGame();
    this.#played = true;
    for (let turn = 0; !this.allSunk(); turn += 1) {
      if (turn === MAX_SHOTS) this.#giveUp('turns');
      this.#bot.fireShot();
      // A bot that catches its own fault has still lost the game.
      if (this.#fault) throw this.#fault;
    }
    return this.#shots;
  }

  /** Plays several boards, and returns the shots of each. */
  run(games: number): number[] {
    checkGames('the number of games', games);
    return Array.from({ length: games }, () => this.play());
  }

  /** @hidden */
  #startGame(): void {
    this.#sea = EMPTY_SEA.slice();
    this.#ships = this.#deal().map((ship, index) => {
      for (let along = 0; along < ship.length; along += 1)
        this.#sea[squareOf(ship) + along * (ship.across ? 1 : SIDE)] = index;
      return new Ship(ship.length);
    });
    this.#shots = this.#sunk = 0;
    this.#fault = undefined;
    this.#bot.initialize(this);
  }

  /** @hidden */
  #giveUp(unit: 'shots' | 'turns'): never {
    const progress = `${withCommas(MAX_SHOTS)} ${unit} have sunk ${this.#sunk} of 6 ships`;
    this.#fail(`the bot never finishes: ${progress}; make each fireShot shoot at a new square`);
  }

  /** @hidden */
  #fail(message: string): never {
    throw (this.#fault = new GameFault(message));
  }
}
