/** `[row, col]`, counted from 0. */
export type Square = readonly [row: number, col: number];

export type Direction = 'N' | 'S' | 'E' | 'W';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  N: 'north',
  S: 'south',
  E: 'east',
  W: 'west',
};

export function neighbour([row, col]: Square, direction: Direction, distance = 1): Square {
  switch (direction) {
    case 'N':
      return [row - distance, col];
    case 'S':
      return [row + distance, col];
    case 'E':
      return [row, col + distance];
    case 'W':
      return [row, col - distance];
  }
}

export function sameSquare(one: Square, other: Square): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** `(3,4)`, as captions and messages write a square. */
export function squareName([row, col]: Square): string {
  return `(${row},${col})`;
}

/** Reads `3,4`, `(3, 4)`, `[3,4]` or `3 4`. */
export function parseSquare(text: string): Square | undefined {
  const match = /^[([]?\s*(-?\d+)(?:\s*[,;]\s*|\s+)(-?\d+)\s*[)\]]?$/.exec(text.trim());
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}
