import { tallyOf } from '../../../../machines/battleship/placement.ts';

/** The farthest that a ship reaches from one of its own squares. */
export const REACH = 5;

/** The ways to lay a ship over `covered` squares in a line, with room before and after them. */
export function waysToLay(length: number, before: number, after: number, covered = 1): number {
  const spare = length - covered;
  return spare < 0 ? 0 : Math.max(0, Math.min(before, spare) + Math.min(after, spare) - spare + 1);
}

/** Makes a table once for each set of surviving ships. The assignment's fleet has 47 such sets. */
export function perSurvivors<Table>(
  make: (afloat: readonly number[]) => Table,
): (afloat: readonly number[]) => Table {
  const tables = new Map<number, Table>();
  return (afloat) => {
    const key = tallyOf(afloat);
    let table = tables.get(key);
    if (table === undefined) tables.set(key, (table = make(afloat)));
    return table;
  };
}
