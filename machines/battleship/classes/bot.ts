import type { Outlook } from '../outlook.ts';
import type { Placement } from '../placement.ts';
import { CellState, pointOf, SIDE, squareOf, SQUARES } from '../rules.ts';
import type { Point } from '../rules.ts';
import type { BattleShipApi, BattleShipBot } from './battleship-api.ts';

/**
 * What the built-in bots share: a map, and a tally of ships. A choice depends only on the seed and
 * the shots so far, so a bot can be rebuilt from a game's history, whoever fired the shots.
 */
export abstract class Bot implements BattleShipBot {
  protected readonly map: CellState[] = new Array<CellState>(SQUARES).fill(CellState.Empty);
  /** The lengths of the ships not yet sunk. */
  afloat: number[] = [];
  /** The squares that are hit and belong to no sunk ship, oldest first. */
  wounded: number[] = [];
  private battleship: BattleShipApi | undefined;
  /** @hidden */
  private sunk = 0;

  initialize(battleship: BattleShipApi): void {
    this.battleship = battleship;
    this.map.fill(CellState.Empty);
    this.afloat = [...battleship.getShipSizes()];
    this.wounded = [];
    this.sunk = 0;
  }

  getAuthors(): string {
    return 'Chalkstep';
  }

  fireShot(): void {
    const { battleship } = this;
    if (!battleship) throw new Error('The bot has no game: call initialize before fireShot.');
    const target = this.chooseTarget();
    const hit = battleship.shoot(target);
    this.mark(target, hit);
    // The game never says which ship sank: only that the count has gone up.
    if (!hit || battleship.numberOfShipsSunk() === this.sunk) return;
    this.sunk += 1;
    this.markSunk(target);
  }

  abstract chooseTarget(): Point;

  /** @hidden */
  abstract explain(target: Point): Outlook;

  /** Marks the answer to a shot on the map. A repeated shot tells nothing new. */
  mark(shot: Point, hit: boolean): void {
    if (this.map[squareOf(shot)] !== CellState.Empty) return;
    if (hit) this.markHit(shot);
    else this.markMiss(shot);
  }

  /** @hidden */
  markMiss(shot: Point): void {
    this.map[squareOf(shot)] = CellState.Miss;
  }

  /** @hidden */
  markHit(shot: Point): void {
    this.map[squareOf(shot)] = CellState.Hit;
    this.wounded.push(squareOf(shot));
  }

  /** Ships never touch, so the run of hits through the last shot is exactly the ship that sank. */
  markSunk(shot: Point): Placement {
    const ship = this.runThrough(shot);
    const [first, stride] = [squareOf(ship), ship.across ? 1 : SIDE];
    const isPart = (square: number): boolean =>
      square >= first && square < first + ship.length * stride && (square - first) % stride === 0;
    this.wounded = this.wounded.filter((square) => !isPart(square));
    const place = this.afloat.indexOf(ship.length);
    this.afloat = this.afloat.filter((_, index) => index !== place);
    return ship;
  }

  /** @hidden Whether, for all the bot knows, a shot here could hit something new. */
  isOpen(square: number): boolean {
    return this.map[square] === CellState.Empty;
  }

  /** @hidden The unbroken line of hits through a hit. */
  protected runThrough({ x, y }: Point): Placement {
    const across = this.isHit(x - 1, y) || this.isHit(x + 1, y);
    const [right, down] = [across ? 1 : 0, across ? 0 : 1];
    let [back, length] = [0, 1];
    while (this.isHit(x - (back + 1) * right, y - (back + 1) * down)) back += 1;
    while (this.isHit(x + length * right, y + length * down)) length += 1;
    return { x: x - back * right, y: y - back * down, length: length + back, across };
  }

  /** @hidden The last resort, against a game that breaks the rules of placement. */
  protected anyTarget(): Point {
    return pointOf(Math.max(0, this.map.indexOf(CellState.Empty)));
  }

  /** @hidden */
  private isHit(x: number, y: number): boolean {
    const isInside = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
    return isInside && this.map[y * SIDE + x] === CellState.Hit;
  }
}
