import type { Entrant } from '../../labs/assignment.ts';
import type { Lab } from '../../labs/lab.ts';
import { openTrace, traceEntrant } from '../../labs/recorded/traced-run.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { snakeCase } from '../../trace/spelling.ts';

/** The tag of the bundled scenarios that any correct work passes. */
export const ASSIGNMENT_TAG = '@assignment';

/** Has a student's work make each scenario's run. `entrantFor` may throw, to fail the scenario. */
export function standInOf(
  entrantFor: (lab: Lab) => Entrant | undefined | Promise<Entrant>,
): NonNullable<WorldSettings['standIn']> {
  return async ({ lab: opened, run }) => {
    const lab = opened as Lab;
    const entrant = await entrantFor(lab);
    return entrant && openTrace(lab, run, await traceEntrant(entrant, lab, run));
  };
}

/** Python writes solveMaze as solve_maze. */
export const hasEntry = (text: string, entry: string): boolean =>
  text.includes(entry) || text.includes(snakeCase(entry));

/** The labs whose assignment some text seems to be for. */
export async function labsFor(text: string, labs: readonly Lab[]): Promise<Lab[]> {
  const entries = await Promise.all(labs.map(async (lab) => (await lab.assignment?.())?.entry));
  return labs.filter((_, index) => entries[index] !== undefined && hasEntry(text, entries[index]));
}
