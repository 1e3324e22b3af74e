import type { ClassicBug, Openable } from '../timeline/new-run.ts';
import type { Scenario } from './feature.ts';
import type { Opened, WorldSettings } from './world.ts';

export interface Tried {
  readonly scenario: Scenario;
  readonly status: string;
  readonly opened: Pick<Opened, 'lab' | 'run'> | undefined;
}

export interface Finding {
  readonly lab: Openable;
  readonly bug: ClassicBug;
  /** The first scenario that passes without the bug and fails with it. */
  readonly caughtBy: Scenario | undefined;
}

/** Switches on, one at a time, each classic bug of each lab that the scenarios use. */
export async function* huntBugs(
  tried: readonly Tried[],
  firstToFail: (
    scenarios: readonly Scenario[],
    imposed: WorldSettings['imposed'],
  ) => Promise<Scenario | undefined>,
): AsyncGenerator<Finding> {
  for (const lab of new Set(tried.flatMap(({ opened }) => opened?.lab ?? []))) {
    // A scenario about one bug would fail under any other, and so prove nothing.
    const sound = tried.filter(
      ({ status, opened }) => status === 'passed' && opened?.lab === lab && !opened.run.options.bug,
    );
    const scenarios = sound.map(({ scenario }) => scenario);
    for (const bug of lab.bugs) {
      const caughtBy =
        scenarios.length > 0
          ? await firstToFail(scenarios, { [lab.id]: { bug: bug.id } })
          : undefined;
      yield { lab, bug, caughtBy };
    }
  }
}
