import { berthsOf } from '../berths.ts';
import type { Outlook } from '../outlook.ts';
import { ALL_SQUARES, neighboursOf, pointOf, squareOf, SQUARES } from '../rules.ts';
import type { Point } from '../rules.ts';
import { scoresFor } from '../search/hunting-scores.ts';
import type { HuntingScores } from '../search/hunting-scores.ts';
import { Targeting } from '../search/targeting.ts';
import { TUNINGS } from '../search/tuning.ts';
import { MaskBot } from './mask-bot.ts';

const TUNED = scoresFor(TUNINGS);

/** Hunts by a tuned density, and sinks by expectimax with probes whose misses also hunt. */
export class BestBot extends MaskBot {
  /** @hidden The tuner replaces this. */
  scoresOf = TUNED;
  private scores: HuntingScores = TUNED([]);
  private readonly targeting: Targeting = new Targeting(this.room, this.hits);

  chooseTarget(): Point {
    const { wounded, afloat, scores } = this;
    const aimed = wounded.length > 0 ? this.targeting.choose(wounded, afloat, scores) : -1;
    const square = aimed >= 0 ? aimed : scores.best(this.room);
    return square >= 0 && this.isOpen(square) ? pointOf(square) : this.anyTarget();
  }

  /** @hidden */
  explain(target: Point): Outlook {
    const chosen = squareOf(target);
    if (this.wounded.length === 0) {
      const heat = ALL_SQUARES.map(pointOf).map(({ x, y }) =>
        this.room.has(x, y) ? this.scores.scoreAt(this.room, x, y) : 0,
      );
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
    this.scores = this.scoresOf(this.afloat);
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
