import { liesOnBoard, squaresOf, waterAround } from './placement.ts';
import { ALL_SQUARES, pointOf } from './rules.ts';

/** One way to lay a ship on an empty board: the squares under it, and those beside it. */
export interface Berth {
  readonly squares: readonly number[];
  readonly around: readonly number[];
}

const berths: (readonly Berth[])[] = [];

export function berthsOf(length: number): readonly Berth[] {
  return (berths[length] ??= ALL_SQUARES.flatMap((square) =>
    [true, false].map((across) => ({ ...pointOf(square), length, across })),
  )
    .filter(liesOnBoard)
    .map((ship) => ({ squares: squaresOf(ship), around: waterAround(ship) })));
}
