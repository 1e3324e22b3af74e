import {
  ALL_SQUARES,
  isHuntingColour,
  pointOf,
  SIDE,
  SQUARES,
} from '../../../../machines/battleship/rules.ts';
import { perSurvivors, waysToLay } from './survivors.ts';
import { stageOf } from './tuning.ts';
import type { Tuning, Tunings } from './tuning.ts';

/** A ruled-out square changes the scores up to this far away. */
export const NEAR = 3;

/** A tuning, spread out into tables for one set of surviving ships. */
export interface ScoreTables {
  readonly tuning: Tuning;
  /** A square's worth along one line, by the free squares after and before it. */
  readonly lines: Float64Array;
  /** The factor for a ruled-out square, by its offset: seven rows of seven. */
  readonly near: Float64Array;
  /** Each square's factor on an empty board. */
  readonly places: Float64Array;
}

export function tablesFor(tunings: Tunings): (afloat: readonly number[]) => ScoreTables {
  const stages = new Map<Tuning, Omit<ScoreTables, 'lines'>>();
  return perSurvivors((afloat) => {
    const tuning = tunings[stageOf(afloat)];
    const stage = stages.get(tuning) ?? { tuning, near: nearOf(tuning), places: placesOf(tuning) };
    stages.set(tuning, stage);
    const { near, places } = stage;
    return Object.freeze({ tuning, near, places, lines: linesOf(afloat, tuning) });
  });
}

function linesOf(afloat: readonly number[], { lengthPower, split }: Tuning): Float64Array {
  const lines = new Float64Array(SIDE * SIDE);
  const shortest = Math.min(...afloat);
  const fitting = (room: number): number => Math.floor(room / shortest);
  for (const length of afloat) {
    // Rounded, because engines differ in the last digit of a power.
    const weight = Math.round(1024 * (length / shortest) ** lengthPower) / 1024;
    for (let after = 0; after < SIDE; after += 1) {
      for (let before = 0; before + after < SIDE; before += 1) {
        const fewer = fitting(before + after + 1) - fitting(before) - fitting(after);
        const gain = weight * waysToLay(length, before, after) + split * fewer;
        lines[after * SIDE + before] = (lines[after * SIDE + before] ?? 0) + gain;
      }
    }
  }
  return lines;
}

function nearOf(tuning: Tuning): Float64Array {
  const { near01, near02, near03, near11, near12, near13, near22, near23, near33 } = tuning;
  const quarter = [
    [0, near01, near02, near03],
    [near01, near11, near12, near13],
    [near02, near12, near22, near23],
    [near03, near13, near23, near33],
  ];
  const distances = [3, 2, 1, 0, 1, 2, 3];
  return new Float64Array(
    distances.flatMap((down) => distances.map((across) => 1 + (quarter[down]?.[across] ?? 0))),
  );
}

function placesOf({ ring0, ring1, ring2, offColour }: Tuning): Float64Array {
  const rings = [ring0, ring1, ring2];
  const ring = (line: number): number => 1 + (rings[Math.min(line, SIDE - 1 - line)] ?? 0);
  const places = new Float64Array(SQUARES);
  for (const square of ALL_SQUARES) {
    const { x, y } = pointOf(square);
    places[square] = ring(x) * ring(y) * (isHuntingColour(square) ? 1 : offColour);
  }
  return places;
}
