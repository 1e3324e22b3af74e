export const SIDE = 15;
export const SQUARES = SIDE * SIDE;
/** Shortest first, as the assignment's `getShipSizes` gives them. */
export const SHIP_SIZES: readonly number[] = [2, 3, 4, 4, 5, 6];

/** `x` counts columns from the left and `y` rows from the top, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a bot knows of a square. Each value prints as its name. */
export const CellState = Object.freeze({ Empty: 'Empty', Hit: 'Hit', Miss: 'Miss' } as const);
export type CellState = (typeof CellState)[keyof typeof CellState];

/** A square's number, by which arrays hold it. */
export function squareOf({ x, y }: Point): number {
  return y * SIDE + x;
}

const POINTS: readonly Point[] = Array.from({ length: SQUARES }, (_, square) =>
  Object.freeze({ x: square % SIDE, y: Math.floor(square / SIDE) }),
);

export const ALL_SQUARES: readonly number[] = POINTS.map(squareOf);

export function pointOf(square: number): Point {
  const point = POINTS[square];
  if (!point) throw new RangeError(`There is no square ${square}.`);
  return point;
}

export function isOnBoard({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < SIDE && y >= 0 && y < SIDE;
}

/** The axes are named, because the other labs write a square as (row,column). */
export function pointName({ x, y }: Point): string {
  return `(x ${x}, y ${y})`;
}

/** The checkerboard colour without the corners: 112 squares, one of which every ship covers. */
export function isHuntingColour(square: number): boolean {
  return square % 2 === 1;
}

const NEIGHBOURS = POINTS.map(({ x, y }) =>
  [
    { x, y: y - 1 },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x: x + 1, y },
  ]
    .filter(isOnBoard)
    .map(squareOf),
);

/** The squares that share a side with one. */
export function neighboursOf(square: number): readonly number[] {
  return NEIGHBOURS[square] ?? [];
}
