import type { BattleShipBot } from '../../machines/battleship/classes/battleship-api.ts';
import { BattleShip2 } from '../../machines/battleship/classes/battleship2.ts';
import { liesOnBoard, squaresOf, touches } from '../../machines/battleship/placement.ts';
import type { Fleet, Placement } from '../../machines/battleship/placement.ts';
import {
  ALL_SQUARES,
  pointOf,
  SHIP_SIZES,
  SIDE,
  squareOf,
  SQUARES,
} from '../../machines/battleship/rules.ts';
import type { Point } from '../../machines/battleship/rules.ts';
import {
  BitGrid,
  runAfter,
  runBefore,
  WHOLE_LINE,
} from '../../src/labs/battleship/search/bit-grid.ts';

/** A term for each ship and each set of ships still to find. */
const TERMS = 6 << 6;

/**
 * Scores a game with most of its luck taken out, so that tuning needs fewer games. Knowing the other
 * ships, it works out each shot's chance of finding a ship. Finds less chances average nearly 0 for
 * any bot, so a learnt multiple of them can be subtracted. Reported means never use this.
 */
export class LuckMeter {
  private readonly weights = new Float64Array(TERMS);
  private readonly luck = new Float64Array(TERMS);
  private mean = 78;

  play(bot: BattleShipBot, fleet: Fleet): number {
    const { luck, weights } = this;
    luck.fill(0);
    const game = new BattleShip2(bot, { fleet });
    const ships = hidingPlaces(fleet);
    const shoot = game.shoot.bind(game);
    let unfound = (1 << ships.length) - 1;
    game.shoot = (shot) => {
      const { x, y } = shot;
      const before = unfound;
      for (let index = 0; index < ships.length; index += 1) {
        const ship = ships[index];
        if (!((before >> index) & 1) || !ship.room.has(x, y)) continue;
        const through = oddsThrough(ship, shot);
        const found = Number(ship.squares.includes(squareOf(shot)));
        // A find is worth more the more places were left to search.
        luck[(index << 6) | before] += (found * ship.places - through) / ship.first;
        unfound -= found << index;
        ship.places -= through;
        ship.room.remove(x, y);
      }
      return shoot(shot);
    };
    let shots = game.play();
    for (let term = 0; term < TERMS; term += 1) shots -= weights[term] * luck[term];
    return shots;
  }

  /** Learns from the game just played, whose score is given. */
  learn(score: number, rate: number): void {
    const error = score - this.mean;
    this.mean += error / 2000;
    for (let term = 0; term < TERMS; term += 1)
      this.weights[term] += rate * error * this.luck[term];
  }
}

const placementsOf = (length: number): Placement[] =>
  [false, true].flatMap((across) => ALL_SQUARES.map((at) => ({ ...pointOf(at), length, across })));

/** For each ship as dealt: a placement is the likelier, the less room it leaves the later ships. */
const ODDS = SHIP_SIZES.toReversed().map((length, index, lengths) => {
  const later = lengths.slice(index + 1).map((one) => placementsOf(one).filter(liesOnBoard));
  return Float64Array.from(placementsOf(length), (ship) =>
    later.reduce(
      (odds, all) => (odds * all.length) / all.filter((one) => !touches(one, ship)).length,
      1,
    ),
  );
});

type Hiding = ReturnType<typeof hidingPlaces>[number];

/** Where each ship could lie, given the others. `places` sums the odds of its placements. */
function hidingPlaces(fleet: Fleet) {
  const squares = fleet.map(squaresOf);
  return fleet.map(({ length }, index) => {
    const room = new BitGrid();
    room.fill(WHOLE_LINE);
    for (const other of squares.filter((_, one) => one !== index))
      for (const { x, y } of other.map(pointOf)) room.removeWithNeighbours(x, y);
    const odds = ODDS[index];
    const whole = (1 << length) - 1;
    let places = 0;
    for (let line = 0; line < SIDE; line += 1) {
      for (let start = 0; start + length <= SIDE; start += 1) {
        if (((room.column(line) >> start) & whole) === whole) places += odds[start * SIDE + line];
        if (((room.row(line) >> start) & whole) === whole)
          places += odds[SQUARES + line * SIDE + start];
      }
    }
    return { length, squares: squares[index], room, odds, places, first: places };
  });
}

function oddsThrough({ length, room, odds }: Hiding, { x, y }: Point): number {
  let sum = 0;
  for (const across of [false, true]) {
    const [line, place] = across ? [room.row(y), x] : [room.column(x), y];
    const last = Math.min(place, place + runAfter(line, place) - length + 1);
    for (
      let start = place - Math.min(runBefore(line, place), length - 1);
      start <= last;
      start += 1
    )
      sum += odds[across ? SQUARES + y * SIDE + start : start * SIDE + x];
  }
  return sum;
}
