import type { Dice } from '../kit/random.ts';
import type { Vector } from '../kit/vector.ts';
import type { Blow, Strike } from './blow.ts';
import type { Battle } from './classes/battle.ts';
import { lineUp } from './line-up.ts';

/**
 * What a console program gets from its system: random numbers and standard output.
 * Here they are part of the machine's context, so that going back a step takes them back too.
 */
export interface System extends Dice {
  output: Vector<string>;
  /** One copy of each distinct line, since a long battle prints the same ones again and again. */
  readonly lines: Map<string, string>;
  blows: Vector<Blow>;
  readonly battle: Battle;
}

export function printLine(system: System, line: string): void {
  if (!system.lines.has(line)) system.lines.set(line, line);
  system.output = system.output.append(system.lines.get(line) ?? line);
}

/** Keeps an attack for the board and the chart. */
export function logStrike(system: System, strike: Strike): void {
  const { battle } = system;
  const hps = lineUp(battle).map((fighter) => fighter.getHp());
  system.blows = system.blows.append({ ...strike, time: battle.getCurrentTime(), hps });
}

export function latestBlow({ blows }: System): Blow | undefined {
  return blows.get(blows.length - 1);
}
