import { withCommas } from '../kit/words.ts';
import { arithmeticOf, signed } from './blow.ts';
import type { Strike } from './blow.ts';
import type { Fighter } from './classes/fighter.ts';
import { USUAL_CHANCE } from './formulas.ts';

export function chanceSentence(
  dexterity: number,
  evade: number,
  chance: number,
  roll: number,
): string {
  const sum = USUAL_CHANCE + dexterity - evade;
  const evasion = evade < 0 ? `(${signed(evade)})` : evade;
  const held = sum === chance ? '' : `, ${sum < chance ? 'raised' : 'lowered'} to ${chance}`;
  return `The chance to hit is ${USUAL_CHANCE} + dexterity ${dexterity} − evasion ${evasion} = ${signed(sum)}${held}. The roll is ${roll}.`;
}

export function blowSentence(attacker: Fighter, defender: Fighter, strike: Strike): string {
  const { label } = defender.badge;
  const fate = defender.isAlive() ? `has ${withCommas(defender.getHp())} hp left` : 'is dead';
  const after = strike.hit ? ` ${label} ${fate}.` : '';
  return `${attacker.badge.label} attacks ${label}, ${arithmeticOf(strike)}.${after}`;
}

/** How a fighter comes to make an event. */
export function readyClause(fighter: Fighter): string {
  return `${fighter.badge.label} is ${fighter.isAlive() ? 'ready' : 'ready though dead'}`;
}

/** Why `makeEvent` returns null. */
export function passSentence(fighter: Fighter, time: number, hasEnemy: boolean): string {
  if (fighter.isAlive()) return waitSentence(fighter, time, hasEnemy);
  return `${fighter.badge.label} is dead, and does not act.`;
}

/** The reasons that have nothing to do with being alive. */
export function waitSentence(fighter: Fighter, time: number, hasEnemy: boolean): string {
  const { label } = fighter.badge;
  const { timeOfMove } = fighter.sheet;
  if (timeOfMove > time) return `${label} is not ready until time ${withCommas(timeOfMove)}.`;
  return hasEnemy
    ? `${label} is ready, but is passed over.`
    : `${label} is ready, but has no enemy left.`;
}
