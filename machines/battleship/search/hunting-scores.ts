import { ALL_SQUARES, isHuntingColour, pointOf, SIDE, SQUARES } from '../rules.ts';
import { lowestBit, runAfter, runBefore, WHOLE_LINE } from './bit-grid.ts';
import type { BitGrid } from './bit-grid.ts';
import { perSurvivors, waysToLay } from './survivors.ts';
import { stageOf } from './tuning.ts';
import type { Tuning, Tunings } from './tuning.ts';

/** A square's surroundings reach three squares each way: seven bits of each of seven rows. */
const NEAR = 3;
const PATTERNS = 1 << (2 * NEAR + 1);

export function scoresFor(tunings: Tunings): (afloat: readonly number[]) => HuntingScores {
  return perSurvivors((afloat) => new HuntingScores(afloat, tunings[stageOf(afloat)]));
}

/** How good each square is to hunt at, for one set of surviving ships. */
export class HuntingScores {
  readonly tuning: Tuning;
  /** The best score that the latest call of `best` met. */
  top = 0;
  /** By the free squares before and after, along one line. */
  private readonly lines = new Float64Array(SIDE * SIDE);
  /** By the distance of a row, and the pattern of its ruled-out squares. */
  private readonly surroundings = new Float64Array((NEAR + 1) * PATTERNS);
  private readonly places = new Float64Array(SQUARES);
  /** The squares of each row that are ever worth a shot. */
  private readonly candidates = new Int32Array(SIDE);

  constructor(afloat: readonly number[], tuning: Tuning) {
    this.tuning = tuning;
    const shortest = Math.min(...afloat);
    const fitting = (room: number): number => Math.floor(room / shortest);
    for (const length of afloat) {
      const weight = (length / shortest) ** tuning.lengthPower;
      for (let index = 0; index < this.lines.length; index += 1) {
        const { x: before, y: after } = pointOf(index);
        const split = fitting(before + after + 1) - fitting(before) - fitting(after);
        const gain = weight * waysToLay(length, before, after) + tuning.split * split;
        this.lines[index] = (this.lines[index] ?? 0) + gain;
      }
    }
    const { near01, near02, near03, near11, near12, near13, near22, near23, near33 } = tuning;
    [
      [0, near01, near02, near03],
      [near01, near11, near12, near13],
      [near02, near12, near22, near23],
      [near03, near13, near23, near33],
    ].forEach((bonuses, distance) => {
      const row = this.surroundings.subarray(distance * PATTERNS);
      row[0] = 1;
      for (let pattern = 1; pattern < PATTERNS; pattern += 1) {
        const bonus = bonuses[Math.abs(lowestBit(pattern) - NEAR)] ?? 0;
        row[pattern] = (row[pattern & (pattern - 1)] ?? 1) * (1 + bonus);
      }
    });
    const rings = [tuning.ring0, tuning.ring1, tuning.ring2];
    const ring = (line: number): number => 1 + (rings[Math.min(line, SIDE - 1 - line)] ?? 0);
    for (const square of ALL_SQUARES) {
      const { x, y } = pointOf(square);
      if (shortest === 2 && !isHuntingColour(square)) continue;
      this.places[square] = ring(x) * ring(y) * (isHuntingColour(square) ? 1 : tuning.offColour);
      this.candidates[y] = (this.candidates[y] ?? 0) | (1 << x);
    }
  }

  /** The best square of `room`, or -1 where no surviving ship fits. */
  best(room: BitGrid): number {
    let best = -1;
    let top = 0;
    for (let y = 0; y < SIDE; y += 1) {
      for (let left = room.row(y) & (this.candidates[y] ?? 0); left !== 0; left &= left - 1) {
        const x = lowestBit(left);
        const score = this.scoreAt(room, x, y);
        if (score <= top) continue;
        best = y * SIDE + x;
        top = score;
      }
    }
    this.top = top;
    return best;
  }

  /** The score of a square that `room` has. */
  scoreAt(room: BitGrid, x: number, y: number): number {
    const across = this.along(room.row(y), x);
    const down = this.along(room.column(x), y);
    let score = across + down + this.tuning.balance * (across + down - Math.abs(across - down)) / 2;
    const last = Math.min(SIDE - 1, y + NEAR);
    for (let row = Math.max(0, y - NEAR); row <= last; row += 1) {
      const pattern = (((room.row(row) ^ WHOLE_LINE) << NEAR) >> x) & (PATTERNS - 1);
      score *= this.surroundings[Math.abs(row - y) * PATTERNS + pattern] ?? 1;
    }
    return score * (this.places[y * SIDE + x] ?? 0);
  }

  private along(mask: number, place: number): number {
    return this.lines[runAfter(mask, place) * SIDE + runBefore(mask, place)] ?? 0;
  }
}
