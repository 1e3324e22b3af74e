// The class document gives no formulas. These are Chalkstep's own, and docs/labs/battle.md lists them.

/** A whole number. The class diagram keeps the name. */
export type int = number;

export const USUAL_CHANCE = 75;
const [LEAST_CHANCE, MOST_CHANCE] = [10, 95];

/** The part of a fighter's defense that needs no equipment. */
export function toughness(strength: int): int {
  return Math.floor(strength / 4);
}

/** An attack hits when a roll of 0 to 99 is under this. No attack is certain, and none hopeless. */
export function hitChance(dexterity: int, evade: int): int {
  return Math.max(LEAST_CHANCE, Math.min(MOST_CHANCE, USUAL_CHANCE + dexterity - evade));
}

/** Every hit hurts. The least damage grows with hp, so that even a million hp run out in time. */
export function damageOf(attack: int, defense: int, hp: int): int {
  return Math.max(attack - defense, Math.ceil(hp / 500));
}

/** The ticks before a fighter's first move, and between moves: from 10 down to 1. */
export function waitOf(dexterity: int): int {
  return Math.ceil(200 / (dexterity + 20));
}
