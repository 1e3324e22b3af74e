import { InputError } from '../kit/input-error.ts';
import type { Place } from '../kit/input-error.ts';
import { quoted, withCommas } from '../kit/words.ts';

export const MAX_PARTY_SIZE = 6;
const MAX_NAME_LENGTH = 15;
export const RANGES = {
  hp: [0, 1_000_000],
  strength: [1, 255],
  dexterity: [1, 255],
} as const;

export type Stat = keyof typeof RANGES;

export function rangeOf(stat: Stat): string {
  return `a whole number from ${RANGES[stat].map(withCommas).join(' to ')}`;
}

/** Returns the value if it is in range. `who` names the fighter in the error. */
export function checkStat(who: string, stat: Stat, value: number, place?: Place): number {
  const [least, most] = RANGES[stat];
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const shown = Number.isInteger(value) ? withCommas(value) : value;
  throw new InputError(`${who} has ${stat} ${shown}`, `give ${rangeOf(stat)}`, place);
}

export function checkName(who: string, name: string, place?: Place): string {
  const { length } = Array.from(name);
  const mend = `give a name of 1 to ${MAX_NAME_LENGTH} characters`;
  if (length === 0) throw new InputError(`${who} has no name`, mend, place);
  if (length <= MAX_NAME_LENGTH) return name;
  const problem = `${who} has the name ${quoted(name)}, of ${withCommas(length)} characters`;
  throw new InputError(problem, mend, place);
}
