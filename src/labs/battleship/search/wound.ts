import { SIDE } from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { runAfter, runBefore } from './bit-grid.ts';
import type { BitGrid } from './bit-grid.ts';
import { LONGEST_PROBE } from './line-plan.ts';
import { REACH } from './survivors.ts';

/** A wounded ship along one axis. Distances count from one of its hits. */
export interface Wound {
  readonly across: boolean;
  /** The step between its squares' numbers. */
  readonly stride: number;
  /** How far its unbroken hits go. */
  readonly back: number;
  readonly on: number;
  /** How far it can go without touching another hit. */
  readonly backLimit: number;
  readonly onLimit: number;
  /** The distance of the next square towards a probe that hit, or 0. Negative is back. */
  readonly gap: number;
}

export function woundAlong(
  across: boolean,
  { x, y }: Point,
  room: BitGrid,
  hits: BitGrid,
  longest: number,
): Wound {
  const [line, place] = [across ? y : x, across ? x : y];
  const inLine = hits.line(across, line);
  const free =
    room.line(across, line) & ~hits.line(across, line - 1) & ~hits.line(across, line + 1);
  const [back, on] = [runBefore(inLine, place), runAfter(inLine, place)];
  const others = inLine & ~(((1 << (back + on + 1)) - 1) << (place - back));
  const apart = free & ~(others | (others << 1) | (others >> 1));

  const gapBack = runBefore(free & ~inLine, place - back);
  const gapOn = runAfter(free & ~inLine, place + on);
  const joins = (gap: number, beyond: number): boolean =>
    gap < LONGEST_PROBE && beyond > 0 && back + on + 1 + gap + beyond <= longest;
  const joinsBack = joins(gapBack, runBefore(free & others, place - back - gapBack));
  const joinsOn = joins(gapOn, runAfter(free & others, place + on + gapOn));
  return {
    across,
    stride: across ? 1 : SIDE,
    back,
    on,
    backLimit: Math.min(runBefore(apart, place), Math.max(0, REACH - on)),
    onLimit: Math.min(runAfter(apart, place), Math.max(0, REACH - back)),
    gap: joinsBack ? -back - 1 : joinsOn ? on + 1 : 0,
  };
}
