/**
 * A seeded generator (Mulberry32). Its whole state is one integer, which a machine keeps in its
 * context as `random`, so that going back a step takes the dice back too.
 */
export interface Dice {
  random: number;
}

/** The state to start from. The seed is scrambled, so that seeds 1, 2, 3 are unrelated. */
export function seeded(seed: number): number {
  return scramble(scramble(seed | 0) ^ Math.floor(seed / 2 ** 32));
}

/** A number from 0 up to but not including 1. It advances `dice`. */
export function nextFraction(dice: Dice): number {
  dice.random = (dice.random + 0x6d2b79f5) | 0;
  return (scramble(dice.random) >>> 0) / 2 ** 32;
}

/** A whole number from 0 up to but not including `bound`. */
export function nextInt(dice: Dice, bound: number): number {
  return Math.floor(nextFraction(dice) * bound);
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(nextInt(dice, rest.length), 1));
}

function scramble(state: number): number {
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return bits ^ (bits >>> 14);
}
