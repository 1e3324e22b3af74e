import { nextInt } from '../kit/random.ts';
import type { Dice } from '../kit/random.ts';
import type { Vector } from '../kit/vector.ts';
import type { Blow, Strike } from './blow.ts';
import type { Battle } from './classes/battle.ts';
import { lineUp } from './line-up.ts';
import type { Roster } from './roster.ts';

/**
 * What a console program gets from its system: its input, random numbers and standard output.
 * Here they are part of the machine's context, so that going back a step takes them back too,
 * and the classes need no attributes beyond the document's.
 */
export interface System extends Dice {
  readonly roster: Roster;
  output: Vector<string>;
  /** One copy of each distinct line, since a long battle prints the same ones again and again. */
  readonly lines: Map<string, string>;
  blows: Vector<Blow>;
  readonly battle?: Battle;
}

let current: System | undefined;

/** Runs the classes' code on a system. */
export function runOn<Result>(system: System, action: () => Result): Result {
  const outer = current;
  current = system;
  try {
    return action();
  } finally {
    current = outer;
  }
}

function system(): System {
  if (!current) throw new Error('The battle has no system: call it inside runOn.');
  return current;
}

export function readRoster(): Roster {
  return system().roster;
}

/** A whole number from 0 up to but not including `bound`. */
export function random(bound: number): number {
  return nextInt(system(), bound);
}

export function printLine(line: string): void {
  const running = system();
  if (!running.lines.has(line)) running.lines.set(line, line);
  running.output = running.output.append(running.lines.get(line) ?? line);
}

/** Keeps an attack for the board and the chart. */
export function logStrike(strike: Strike): void {
  const running = system();
  const { battle } = running;
  const hps = battle ? lineUp(battle).map((fighter) => fighter.getHp()) : [];
  running.blows = running.blows.append({ ...strike, time: battle?.getCurrentTime() ?? 0, hps });
}

export function latestBlow({ blows }: System = system()): Blow | undefined {
  return blows.get(blows.length - 1);
}
