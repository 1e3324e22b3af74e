import { isWorthTrying, LinePlan, NOTHING } from './line-plan.ts';

/** A probe at three squares triples the states to weigh, and seldom hits. */
const LONGEST_PROBE = 2;

/**
 * Expectimax for a lone hit, whose ship may lie either way. A state is how far the ship can reach
 * along each of four arms (left, right, up, down), three bits each. A second hit settles the line.
 */
export class CrossPlan {
  readonly across: LinePlan;
  readonly down: LinePlan;
  /** The first shot of the plan that `cost` last worked out. `distance` is 0 if there is none. */
  arm = 0;
  distance = 0;
  private readonly costs = new Float64Array(1 << 12);
  private readonly costedIn = new Float64Array(1 << 12);
  private round = 0;

  constructor(odds: Float64Array) {
    this.across = new LinePlan(odds);
    this.down = new LinePlan(odds);
  }

  restart(): void {
    this.round += 1;
    this.across.restart();
    this.down.restart();
  }

  cost(state: number): number {
    let least = Infinity;
    let bestArm = 0;
    let bestDistance = 0;
    for (let arm = 0; arm < 4; arm += 1) {
      const line = arm < 2 ? this.across : this.down;
      const isOn = (arm & 1) === 1;
      const worths = isOn ? line.worthOn : line.worthBack;
      const backLimit = reachOf(state, arm & 2);
      const onLimit = reachOf(state, arm | 1);
      for (let to = 1; to <= LONGEST_PROBE; to += 1) {
        if (!isWorthTrying(to, to, reachOf(state, arm), worths)) continue;
        const back = isOn ? 0 : to;
        const on = isOn ? to : 0;
        if (line.covering(back, backLimit, on, onLimit) <= NOTHING) break;
        const afterMiss = withReach(state, arm, to - 1);
        // A miss that ends up beside the ship tells nothing that the sinking would not.
        const saved = to > 1 ? (worths[to] ?? 0) * this.mass(withReach(state, arm, to - 2)) : 0;
        const ifMissed = this.mass(afterMiss) - saved + this.remembered(afterMiss);
        const cost = ifMissed + line.remembered(back, backLimit, on, onLimit);
        if (cost >= least) continue;
        least = cost;
        bestArm = arm;
        bestDistance = to;
      }
    }
    this.arm = bestArm;
    this.distance = bestDistance;
    return bestDistance === 0 ? 0 : least;
  }

  private mass(state: number): number {
    const across = this.across.mass(0, reachOf(state, 0), 0, reachOf(state, 1));
    return across + this.down.mass(0, reachOf(state, 2), 0, reachOf(state, 3));
  }

  private remembered(state: number): number {
    if (this.costedIn[state] !== this.round) {
      this.costs[state] = this.cost(state);
      this.costedIn[state] = this.round;
    }
    return this.costs[state] ?? 0;
  }
}

export function withReach(state: number, arm: number, reach: number): number {
  return (state & ~(7 << (3 * arm))) | (reach << (3 * arm));
}

function reachOf(state: number, arm: number): number {
  return (state >> (3 * arm)) & 7;
}
