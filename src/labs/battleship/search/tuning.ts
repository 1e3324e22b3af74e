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

/** The stages of a game: by the shortest surviving ship, and for the 2-ship by its company. */
export type Tunings = Readonly<Record<'opening' | 'twoLeft' | 'threeLeft' | 'longLeft', Tuning>>;

/** Found by tests/bench/battleship-tuner.ts. A change here changes the best bot's saved runs. */
// prettier-ignore
export const TUNINGS: Tunings = {
  opening: {
    lengthPower: 0.574, split: -0.173, balance: 0.151, offColour: 0.464,
    near01: 0.113, near02: -0.035, near03: 0.032, near11: 0.158,
    near12: -0.037, near13: 0.024, near22: 0.007, near23: -0.031, near33: 0.002,
    ring0: -0.064, ring1: -0.01, ring2: -0.034,
    worth: 0.855, worthSlope: 0.3, worthPerShip: 0.112,
  },
  twoLeft: {
    lengthPower: 0.537, split: -0.362, balance: 0.201, offColour: 0.178,
    near01: -0.022, near02: 0.007, near03: 0.008, near11: 0.033,
    near12: -0.033, near13: 0.02, near22: -0.02, near23: -0.011, near33: 0.019,
    ring0: -0.116, ring1: 0.024, ring2: 0.062,
    worth: 0.718, worthSlope: 0.701, worthPerShip: -0.048,
  },
  threeLeft: {
    lengthPower: -0.389, split: 0.118, balance: -0.27, offColour: 1.009,
    near01: -0.099, near02: -0.025, near03: 0.046, near11: 0.011,
    near12: 0.03, near13: -0.038, near22: -0.006, near23: -0.01, near33: 0.035,
    ring0: -0.134, ring1: -0.136, ring2: -0.02,
    worth: 0.607, worthSlope: 0.29, worthPerShip: -0.058,
  },
  longLeft: {
    lengthPower: -0.914, split: 0.327, balance: -0.183, offColour: 0.906,
    near01: 0.017, near02: -0.013, near03: -0.008, near11: -0.032,
    near12: -0.017, near13: 0.033, near22: 0.062, near23: -0.009, near33: 0.018,
    ring0: -0.106, ring1: 0.083, ring2: -0.018,
    worth: 1.113, worthSlope: 0.939, worthPerShip: 0.008,
  },
};

export function stageOf(afloat: readonly number[]): keyof Tunings {
  const shortest = Math.min(...afloat);
  if (shortest === 2) return afloat.length > 2 ? 'opening' : 'twoLeft';
  return shortest === 3 ? 'threeLeft' : 'longLeft';
}
