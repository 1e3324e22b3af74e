import { pointOf, SIDE } from '../../../../machines/battleship/rules.ts';
import type { BitGrid } from './bit-grid.ts';
import { CrossPlan, withReach } from './cross-plan.ts';
import type { HuntingMap } from './hunting-map.ts';
import type { LinePlan } from './line-plan.ts';
import { REACH } from './survivors.ts';
import { woundAlong } from './wound.ts';
import type { Wound } from './wound.ts';

/** Below this worth, a probe is not worth the time to weigh it. */
const LEAST_WORTH = 0.25;

/** Room to work in, which each choice fills anew. */
const odds = new Float64Array(2 * REACH + 2);
const plan = new CrossPlan(odds);

/** Chooses the shot that sinks the oldest wounded ship with the fewest wasted misses. */
export class Targeting {
  private readonly room: BitGrid;
  private readonly hits: BitGrid;
  private readonly hunting: HuntingMap;

  constructor(room: BitGrid, hits: BitGrid, hunting: HuntingMap) {
    this.hunting = hunting;
    this.room = room;
    this.hits = hits;
  }

  /** The square's number, or -1 where no surviving ship explains the hit. */
  choose(wounded: readonly number[], afloat: readonly number[]): number {
    const origin = wounded[0] ?? 0;
    const longest = Math.max(...afloat);
    const row = woundAlong(true, pointOf(origin), this.room, this.hits, longest);
    const column = woundAlong(false, pointOf(origin), this.room, this.hits, longest);
    const line = row.back + row.on > 0 ? row : column.back + column.on > 0 ? column : undefined;
    const joined = line ?? (row.gap !== 0 ? row : column);
    if (joined.gap !== 0) return origin + joined.gap * joined.stride;
    if (line && (line.back >= line.backLimit || line.on >= line.onLimit)) {
      if (line.back < line.backLimit) return origin - (line.back + 1) * line.stride;
      return line.on < line.onLimit ? origin + (line.on + 1) * line.stride : -1;
    }

    this.survey(afloat);
    plan.restart();
    const shipsToFind = afloat.length - 1;
    const best = shipsToFind > 0 ? this.hunting.best() : -1;
    const top = best < 0 ? 0 : this.hunting.scoreAt(best);
    if (line) {
      this.price(plan.across, line, origin, top, shipsToFind);
      plan.across.cost(line.back, line.backLimit, line.on, line.onLimit);
      return plan.across.move === 0 ? -1 : origin + plan.across.move * line.stride;
    }
    this.price(plan.across, row, origin, top, shipsToFind);
    this.price(plan.down, column, origin, top, shipsToFind);
    const arms = [row.backLimit, row.onLimit, column.backLimit, column.onLimit];
    plan.cost(arms.reduce((state, reach, arm) => withReach(state, arm, reach), 0));
    const stride = (plan.arm < 2 ? 1 : SIDE) * (plan.arm & 1 ? 1 : -1);
    return plan.distance === 0 ? -1 : origin + plan.distance * stride;
  }

  /** The fewer places a ship has left elsewhere, the likelier it is to be the wounded one. */
  private survey(afloat: readonly number[]): void {
    const { unfound } = this.hunting;
    odds.fill(0);
    for (const length of afloat)
      odds[length] = (odds[length] ?? 0) + 1 / (unfound.placements(length) + 0.5);
  }

  private price(
    along: LinePlan,
    wound: Wound,
    origin: number,
    top: number,
    shipsToFind: number,
  ): void {
    const { worth, worthSlope, worthPerShip } = this.hunting.tables.tuning;
    const worthAt = (distance: number): number => {
      const share = top === 0 ? 0 : this.hunting.scoreAt(origin + distance * wound.stride) / top;
      const value = worth + worthSlope * (share - 1) + worthPerShip * (shipsToFind - 2);
      return share > 0 && value > LEAST_WORTH ? Math.min(1, value) : 0;
    };
    for (let far = 1; far <= wound.backLimit; far += 1) along.worthBack[far] = worthAt(-far);
    for (let far = 1; far <= wound.onLimit; far += 1) along.worthOn[far] = worthAt(far);
  }
}
