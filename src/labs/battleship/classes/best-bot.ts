import { berthsOf } from '../../../../machines/battleship/berths.ts';
import type { BattleShipApi } from '../../../../machines/battleship/classes/battleship-api.ts';
import type { Outlook } from '../../../../machines/battleship/outlook.ts';
import {
  ALL_SQUARES,
  neighboursOf,
  pointOf,
  squareOf,
  SQUARES,
} from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { HuntingMap } from '../search/hunting-map.ts';
import { tablesFor } from '../search/score-tables.ts';
import { Targeting } from '../search/targeting.ts';
import { TUNINGS } from '../search/tuning.ts';
import { MaskBot } from './mask-bot.ts';

const TUNED = tablesFor(TUNINGS);

/** Hunts by a tuned density, and sinks by expectimax with probes whose misses also hunt. */
export class BestBot extends MaskBot {
  /** @hidden The tuner replaces this. */
  tablesOf = TUNED;
  /** @hidden */
  private aim = -1;
  /** @hidden Shots by hand can leave hits that the plans, made for the bot's own probes, do not explain. */
  private hasStrayHits = false;
  private readonly hunting: HuntingMap = new HuntingMap(TUNED([]));
  private readonly targeting: Targeting = new Targeting(this.room, this.hits, this.hunting);

  /** @hidden */
  override initialize(battleship: BattleShipApi): void {
    super.initialize(battleship);
    this.hunting.startGame();
    this.hasStrayHits = false;
  }

  chooseTarget(): Point {
    const { wounded, afloat } = this;
    let aimed = wounded.length > 0 ? this.targeting.choose(wounded, afloat) : -1;
    if (this.hasStrayHits && wounded.length > 1) {
      const heat = this.woundedPlacements();
      if (!heat[aimed]) aimed = heat.indexOf(Math.max(...heat));
    }
    const square = (this.aim = aimed >= 0 ? aimed : this.hunting.best());
    return square >= 0 && this.isOpen(square) ? pointOf(square) : this.anyTarget();
  }

  /** @hidden */
  override markMiss(shot: Point): void {
    super.markMiss(shot);
    this.hunting.unfound.remove(shot.x, shot.y);
  }

  /** @hidden Each neighbour of a hit is the same ship, or water. */
  override markHit(shot: Point): void {
    super.markHit(shot);
    this.hasStrayHits ||= squareOf(shot) !== this.aim;
    this.hunting.unfound.removeWithNeighbours(shot.x, shot.y);
  }

  /** @hidden */
  explain(target: Point): Outlook {
    const chosen = squareOf(target);
    if (this.wounded.length === 0) {
      const heat = ALL_SQUARES.map((square) => Math.max(0, this.hunting.scoreAt(square)));
      const score = Math.round(heat[chosen] ?? 0);
      const reason = `its placements and the gaps that it closes give it ${score}, the best score`;
      return { heat, unit: 'score', reason };
    }
    const touching = neighboursOf(chosen).filter((square) => this.wounded.includes(square)).length;
    const reason =
      touching === 0
        ? 'a probe beyond the hits, since a miss there also hunts for the other ships'
        : touching > 1
          ? 'it lies between two hits, which are probably one ship'
          : 'of all the ways to sink this ship, starting here wastes the fewest shots';
    return { heat: this.woundedPlacements(), unit: 'placements', reason };
  }

  /** @hidden */
  protected survivorsChanged(): void {
    this.hunting.use(this.tablesOf(this.afloat));
  }

  /** @hidden */
  private woundedPlacements(): number[] {
    const heat = new Array<number>(SQUARES).fill(0);
    const isWounded = (square: number): boolean => this.wounded.includes(square);
    for (const { squares, around } of this.afloat.flatMap(berthsOf)) {
      if (!squares.includes(this.wounded[0] ?? 0) || around.some(isWounded)) continue;
      const unhit = squares.filter((square) => !isWounded(square));
      if (!unhit.every((square) => this.isOpen(square))) continue;
      for (const square of unhit) heat[square] = (heat[square] ?? 0) + 1;
    }
    return heat;
  }
}
