import type { Outlook } from '../outlook.ts';
import type { Placement } from '../placement.ts';
import { ALL_SQUARES, CellState, pointOf, SIDE, squareOf } from '../rules.ts';
import type { Point } from '../rules.ts';
import type { BattleShipApi, BattleShipBot } from './battleship-api.ts';

const EMPTY_MAP = ALL_SQUARES.map((): CellState => CellState.Empty);

/**
 * What the built-in bots share: a map, and a tally of ships. A choice depends only on the seed and
 * the shots so far, so a bot can be rebuilt from a game's history, whoever fired the shots.
 */
export abstract class Bot implements BattleShipBot {
  protected map: CellState[] = [];
  /** The lengths of the ships not yet sunk. */
  afloat: number[] = [];
  /** The squares that are hit and belong to no sunk ship, oldest first. */
  wounded: number[] = [];
  private battleship: BattleShipApi | undefined;
  /** @hidden */
  private sunk = 0;

  initialize(battleship: BattleShipApi): void {
    this.battleship = battleship;
    this.map = EMPTY_MAP.slice();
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
    for (let along = 0; along < ship.length; along += 1)
      remove(this.wounded, squareOf(ship) + along * (ship.across ? 1 : SIDE));
    remove(this.afloat, ship.length);
    return ship;
  }

  /** @hidden Whether, for all the bot knows, a shot here could hit something new. */
  isOpen(square: number): boolean {
    return this.map[square] === CellState.Empty;
  }

  /** @hidden The unbroken line of hits through a hit. */
  protected runThrough({ x, y }: Point): Placement {
    const across = this.isHit(x - 1, y) || this.isHit(x + 1, y);
    const right = across ? 1 : 0;
    const down = 1 - right;
    let back = 0;
    let length = 1;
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

/** Takes out the first match and keeps the order, without the array that `splice` makes. */
function remove(list: number[], item: number): void {
  let place = 0;
  while (place < list.length && list[place] !== item) place += 1;
  if (place === list.length) return;
  for (; place + 1 < list.length; place += 1) list[place] = list[place + 1] ?? 0;
  list.pop();
}
