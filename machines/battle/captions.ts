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

/** Why `makeEvent` returns null. */
export function passSentence(fighter: Fighter, time: number, hasEnemy: boolean): string {
  const { label } = fighter.badge;
  const { timeOfMove } = fighter.sheet;
  if (!fighter.isAlive()) return `${label} is dead, and does not act.`;
  if (timeOfMove > time) return `${label} is not ready until time ${withCommas(timeOfMove)}.`;
  return hasEnemy ? `${label} is passed over.` : `${label} is ready, but has no enemy left.`;
}
