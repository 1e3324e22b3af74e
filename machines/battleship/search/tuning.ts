/** The numbers behind the best bot's choices, in one stage of a game. */
export interface Tuning {
  /** Each placement counts its ship's length to this power. */
  lengthPower: number;
  /** The bonus, in placements, where a shot leaves room for one fewer of the shortest ship in its line. */
  split: number;
  /** The bonus for the weaker of a square's row and column. */
  balance: number;
  /** The factor for a square on the colour of the corners. */
  offColour: number;
  /** The bonus for each ruled-out square at a distance: `near12` is a knight's move away. */
  near01: number;
  near02: number;
  near03: number;
  near11: number;
  near12: number;
  near13: number;
  near22: number;
  near23: number;
  near33: number;
  /** The bonus on the edge, and on the two rings inside it. */
  ring0: number;
  ring1: number;
  ring2: number;
  /** What a probe's miss saves in later hunting, in shots, where it is the best square to hunt at. */
  worth: number;
  /** How quickly that falls for a worse square, and grows with each ship still to find. */
  worthSlope: number;
  worthPerShip: number;
}

const base = { lengthPower: 0, split: 0, balance: 0, offColour: 1, near01: 0, near02: 0, near03: 0, near11: 0.06, near12: 0, near13: 0, near22: 0, near23: 0, near33: 0, ring0: 0.05, ring1: 0, ring2: 0, worth: 0.7, worthSlope: 0.7, worthPerShip: 0.05 };
export type Tunings = Readonly<Record<'opening' | 'twoLeft' | 'threeLeft' | 'longLeft', Tuning>>;
export const TUNINGS: Tunings = { opening: { ...base, offColour: 0.3 }, twoLeft: { ...base, offColour: 0.3 }, threeLeft: { ...base }, longLeft: { ...base } };

export function stageOf(afloat: readonly number[]): keyof Tunings {
  const shortest = Math.min(...afloat);
  if (shortest === 2) return afloat.length > 2 ? 'opening' : 'twoLeft';
  return shortest === 3 ? 'threeLeft' : 'longLeft';
}
