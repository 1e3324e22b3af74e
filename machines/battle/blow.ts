import { withCommas } from '../kit/words.ts';

/** The arithmetic of one attack. Fighters go by their place in the line-up, counted from 0. */
export interface Strike {
  readonly attacker: number;
  readonly defender: number;
  readonly roll: number;
  readonly chance: number;
  /** Missing for a miss. */
  readonly hit?: { readonly attack: number; readonly defense: number; readonly damage: number };
}

export interface Blow extends Strike {
  readonly time: number;
  /** Everyone's hp just after it. */
  readonly hps: readonly number[];
}

/** `rolled 37, needed under 72: hit for 14 − 5 = 9`. */
export function arithmeticOf({ roll, chance, hit }: Strike): string {
  const rolled = `rolled ${roll}, needed under ${chance}`;
  if (!hit) return `${rolled}: miss`;
  const { attack, defense, damage } = hit;
  const raised = damage > attack - defense ? `, raised to ${withCommas(damage)}` : '';
  return `${rolled}: hit for ${attack} − ${defense} = ${signed(attack - defense)}${raised}`;
}

/** A number with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${withCommas(-value)}` : withCommas(value);
}
