import { REACH } from './survivors.ts';

const SPAN = REACH + 1;
/** How far beyond the last hit a probe may go. */
export const LONGEST_PROBE = 3;

/**
 * Expectimax for a wounded ship that lies along one line. Distances count from one of its hits.
 * A state is how far the hits go `back` and `on`, and how far at most the ship can, `backLimit` and
 * `onLimit`. A cost is the misses still to come, summed over the placements by their odds.
 */
export class LinePlan {
  /** What a miss is worth for hunting, by its distance back and on. */
  readonly worthBack = new Float64Array(SPAN);
  readonly worthOn = new Float64Array(SPAN);
  /** The first shot of the plan that `cost` last worked out, as a distance: negative is back. */
  move = 0;
  /** The odds of a ship of each length. */
  private readonly odds: Float64Array;
  /** Running totals: the odds of all placements that go less than so far back, and on. */
  private readonly totals = new Float64Array((SPAN + 1) * (SPAN + 1));
  private readonly costs = new Float64Array(SPAN ** 4);
  private readonly costedIn = new Float64Array(SPAN ** 4);
  private round = 0;

  constructor(odds: Float64Array) {
    this.odds = odds;
  }

  /** Forgets the last plan, since the odds or the worths have changed. */
  restart(): void {
    this.round += 1;
    for (let back = 0; back < SPAN; back += 1) {
      let sum = 0;
      for (let on = 0; on < SPAN; on += 1) {
        sum += this.odds[back + on + 1] ?? 0;
        this.totals[(back + 1) * (SPAN + 1) + on + 1] = this.total(back, on + 1) + sum;
      }
    }
  }

  /** The odds of the placements within the limits that cover the hits, be it exactly. */
  covering(back: number, backLimit: number, on: number, onLimit: number): number {
    const whole = this.total(backLimit + 1, onLimit + 1) - this.total(back, onLimit + 1);
    return whole - this.total(backLimit + 1, on) + this.total(back, on);
  }

  /** The same, less the placement that the hits would have sunk already. */
  mass(back: number, backLimit: number, on: number, onLimit: number): number {
    return this.covering(back, backLimit, on, onLimit) - (this.odds[back + on + 1] ?? 0);
  }

  remembered(back: number, backLimit: number, on: number, onLimit: number): number {
    const farBack = Math.min(backLimit, REACH - on);
    const farOn = Math.min(onLimit, REACH - back);
    // With one end closed, every shot at the other is a hit.
    if (farBack <= back || farOn <= on) return 0;
    const state = ((back * SPAN + farBack) * SPAN + on) * SPAN + farOn;
    if (this.costedIn[state] !== this.round) {
      this.costs[state] = this.cost(back, farBack, on, farOn);
      this.costedIn[state] = this.round;
    }
    return this.costs[state] ?? 0;
  }

  cost(back: number, backLimit: number, on: number, onLimit: number): number {
    let least = Infinity;
    let move = 0;
    for (let leap = 1; leap <= LONGEST_PROBE; leap += 1) {
      if (isWorthTrying(leap, back + leap, backLimit, this.worthBack)) {
        const to = back + leap;
        const saved =
          leap > 1 ? (this.worthBack[to] ?? 0) * this.mass(back, to - 2, on, onLimit) : 0;
        const missed = this.mass(back, to - 1, on, onLimit) - saved;
        const cost =
          missed +
          this.remembered(back, to - 1, on, onLimit) +
          this.remembered(to, backLimit, on, onLimit);
        if (cost < least && this.covering(to, backLimit, on, onLimit) > NOTHING) {
          least = cost;
          move = -to;
        }
      }
      if (isWorthTrying(leap, on + leap, onLimit, this.worthOn)) {
        const to = on + leap;
        const saved =
          leap > 1 ? (this.worthOn[to] ?? 0) * this.mass(back, backLimit, on, to - 2) : 0;
        const missed = this.mass(back, backLimit, on, to - 1) - saved;
        const cost =
          missed +
          this.remembered(back, backLimit, on, to - 1) +
          this.remembered(back, backLimit, to, onLimit);
        if (cost < least && this.covering(back, backLimit, to, onLimit) > NOTHING) {
          least = cost;
          move = to;
        }
      }
    }
    this.move = move;
    return move === 0 ? 0 : least;
  }

  private total(back: number, on: number): number {
    return this.totals[back * (SPAN + 1) + on] ?? 0;
  }
}

/** Odds below this are rounding errors of the running totals. */
export const NOTHING = 1e-9;

/** A leap pays only where its miss would also hunt. */
export function isWorthTrying(
  leap: number,
  to: number,
  limit: number,
  worths: Float64Array,
): boolean {
  return to <= limit && (leap === 1 || (worths[to] ?? 0) > 0);
}
