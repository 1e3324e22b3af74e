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
    lengthPower: 0.902, split: -0.233, balance: 0.041, offColour: 0.413,
    near01: 0.111, near02: -0.041, near03: 0.043, near11: 0.15,
    near12: -0.024, near13: 0.013, near22: 0.004, near23: -0.028, near33: 0.003,
    ring0: -0.035, ring1: -0.025, ring2: -0.027,
    worth: 0.792, worthSlope: 0.189, worthPerShip: 0.131,
  },
  twoLeft: {
    lengthPower: 0.371, split: -0.327, balance: 0.149, offColour: 0.202,
    near01: -0.012, near02: -0.01, near03: 0.008, near11: 0.018,
    near12: -0.017, near13: 0.023, near22: -0.027, near23: -0.011, near33: 0.012,
    ring0: -0.104, ring1: 0.018, ring2: 0.068,
    worth: 0.772, worthSlope: 0.758, worthPerShip: -0.028,
  },
  threeLeft: {
    lengthPower: -0.399, split: 0.104, balance: -0.177, offColour: 1.04,
    near01: -0.088, near02: -0.007, near03: 0.039, near11: 0.023,
    near12: 0.039, near13: -0.041, near22: -0.011, near23: -0.013, near33: 0.041,
    ring0: -0.146, ring1: -0.134, ring2: -0.03,
    worth: 0.642, worthSlope: 0.286, worthPerShip: -0.062,
  },
  longLeft: {
    lengthPower: -0.937, split: 0.369, balance: -0.058, offColour: 0.892,
    near01: 0.023, near02: -0.018, near03: -0.015, near11: -0.041,
    near12: -0.01, near13: 0.032, near22: 0.062, near23: -0.016, near33: 0.021,
    ring0: -0.076, ring1: 0.1, ring2: -0.029,
    worth: 1.12, worthSlope: 0.984, worthPerShip: -0.036,
  },
};

export function stageOf(afloat: readonly number[]): keyof Tunings {
  const shortest = Math.min(...afloat);
  if (shortest === 2) return afloat.length > 2 ? 'opening' : 'twoLeft';
  return shortest === 3 ? 'threeLeft' : 'longLeft';
}
