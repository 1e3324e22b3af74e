/** Each direction with its short form and its opposite. */
const COMPASS = {
  north: ['n', 'south'],
  south: ['s', 'north'],
  east: ['e', 'west'],
  west: ['w', 'east'],
  northeast: ['ne', 'southwest'],
  northwest: ['nw', 'southeast'],
  southeast: ['se', 'northwest'],
  southwest: ['sw', 'northeast'],
  up: ['u', 'down'],
  down: ['d', 'up'],
} as const;

export type Direction = keyof typeof COMPASS;

export const DIRECTIONS = Object.keys(COMPASS) as readonly Direction[];

/** Reads `north`, `N`, `north east` or `north-east`. */
export function directionOf(text: string): Direction | undefined {
  const word = text.toLowerCase().replace(/[\s-]/g, '');
  return DIRECTIONS.find((direction) => word === direction || word === COMPASS[direction][0]);
}

export function opposite(direction: Direction): Direction {
  return COMPASS[direction][1];
}
