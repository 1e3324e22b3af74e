import type { BattleShipApi, BattleShipBot } from '../../src/labs/battleship/api.ts';

const [OPEN, WATER, HIT] = [0, 1, 2];
const POINTS = Array.from({ length: 225 }, (_, at) => ({ x: at % 15, y: Math.floor(at / 15) }));

/** The yardstick for time: the density count, afresh at every shot, in typed arrays with no allocation. */
export class RecountBot implements BattleShipBot {
  private readonly sea = new Uint8Array(225);
  private readonly counts = new Int32Array(225);
  private readonly afloat = new Uint8Array(7);
  private game!: BattleShipApi;
  private hits = 0;
  private sunk = 0;

  initialize(game: BattleShipApi) {
    this.game = game;
    this.sea.fill(OPEN);
    this.afloat.fill(0);
    for (const length of game.getShipSizes()) this.afloat[length] += 1;
    this.hits = this.sunk = 0;
  }

  getAuthors() {
    return 'The yardstick';
  }

  fireShot() {
    const { sea, counts, game } = this;
    counts.fill(0);
    for (let length = 2; length <= 6; length += 1) {
      for (let line = 0; line < 15 && this.afloat[length] > 0; line += 1) {
        this.count(line * 15, 1, length);
        this.count(line, 15, length);
      }
    }
    let best = 0;
    let most = 0;
    for (let square = 0; square < 225; square += 1) {
      if (counts[square] <= most || sea[square] !== OPEN) continue;
      best = square;
      most = counts[square];
    }
    sea[best] = game.shoot(POINTS[best]) ? HIT : WATER;
    if (sea[best] === HIT) this.hits += 1;
    if (game.numberOfShipsSunk() > this.sunk) this.sink();
  }

  /** Slides a ship along a line. A placement must avoid water and cover every hit. */
  private count(first: number, stride: number, length: number) {
    const { sea, counts, hits } = this;
    const ships = this.afloat[length];
    let free = 0;
    let covered = 0;
    for (let place = 0, square = first; place < 15; place += 1, square += stride) {
      free = sea[square] === WATER ? 0 : free + 1;
      covered += sea[square] >> 1;
      if (place >= length) covered -= sea[square - length * stride] >> 1;
      if (free < length || covered !== hits) continue;
      for (let back = 0; back < length; back += 1) counts[square - back * stride] += ships;
    }
  }

  private sink() {
    const { sea } = this;
    for (let square = 0; square < 225; square += 1) {
      if (sea[square] !== HIT) continue;
      sea[square] = WATER;
      if (square % 15 > 0) sea[square - 1] ||= WATER;
      if (square % 15 < 14) sea[square + 1] ||= WATER;
      if (square >= 15) sea[square - 15] ||= WATER;
      if (square < 210) sea[square + 15] ||= WATER;
    }
    this.afloat[this.hits] -= 1;
    this.hits = 0;
    this.sunk += 1;
  }
}
