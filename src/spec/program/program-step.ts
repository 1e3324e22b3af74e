import { InputError } from '../../../machines/kit/input-error.ts';
import { observing } from '../expect.ts';
import type { StepDefinition } from '../step-definition.ts';
import type { World } from '../world.ts';
import type { Action } from './actions.ts';
import { stepsIn } from './landmarks.ts';
import { Session } from './session.ts';

/** A step that can tell beforehand what it will have the program do. */
export interface ProgramStep extends StepDefinition {
  foresee?(this: void, ...values: never[]): Action[];
}

interface Parts<Values extends unknown[], Fetched> extends Omit<StepDefinition, 'run'> {
  acts?(this: void, ...values: Values): Action[];
  /** What the check needs and must wait for. */
  fetch?(this: void, session: Session): Promise<Fetched>;
  /** Throws to fail. */
  check?(
    this: void,
    at: { session: Session; world: World; fetched: Fetched },
    ...values: Values
  ): void;
}

/** A check's failure, with the step at which it should open. */
export class Blame extends Error {
  readonly step: number;

  constructor(cause: Error, step: number) {
    super(cause.message, { cause });
    this.step = step;
  }
}

const holder = (): { session?: Session } => ({});

export function sessionOf(world: World): Session {
  const { program } = world.settings;
  if (!program) throw new InputError('this step is for a program', 'name one with --program');
  const ahead = (): Action[] => world.steps.flatMap((step) => program.foresee(step));
  return (world.kept(holder).session ??= new Session(world, program.tested, ahead()));
}

export function programStep<Values extends unknown[], Fetched>(
  parts: Parts<Values, Fetched>,
): ProgramStep {
  const { acts, fetch, check, ...described } = parts;
  const run = async (world: World, ...values: Values): Promise<void> => {
    const session = sessionOf(world);
    if (acts) for (const action of acts(...values)) await session.act(action);
    else await session.begin();
    const fetched = (await fetch?.(session)) as Fetched;
    try {
      // Other scenarios may have run in the meantime.
      await observing(world.found, () => check?.({ session, world, fetched }, ...values));
    } catch (error) {
      world.seek(error instanceof Blame ? error.step : lastOwnStep(session, world.cursor));
      throw error instanceof Blame ? error.cause : error;
    }
  };
  return { ...described, run, foresee: acts } as unknown as ProgramStep;
}

/** Where a failure opens that knows no better place. */
function lastOwnStep({ trace, tested }: Session, cursor: number): number {
  const own = new Set(tested.files.map(({ name }) => name));
  let last = cursor;
  for (const [[, place], step] of stepsIn(trace, cursor))
    if (own.has(trace.files[trace.places[place]?.[0] ?? 0]?.name ?? '')) last = step;
  return last;
}
