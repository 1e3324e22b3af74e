import { InputError } from '../../../machines/kit/input-error.ts';
import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import type { Tested } from '../../spec/program/tested.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import type { WorldSettings } from '../../spec/world.ts';
import type { TrialFlags } from './trial-flags.ts';

/** What scenarios run on: the labs, a student's code in one of them, or a program. */
export interface Subjects {
  readonly matcher: StepMatcher;
  readonly settings: WorldSettings;
  readonly tested?: Tested;
  /** Which of the bundled scenarios are for it. */
  readonly tags?: string;
}

export async function subjectsOf(paths: readonly string[], flags: TrialFlags): Promise<Subjects> {
  const isProgram = (flags.program ?? flags.phrases ?? flags.main) !== undefined;
  const trial = isProgram && (await (await import('./program-trial.ts')).trialOf(flags));
  if (trial && paths.length === 0)
    throw new InputError(
      'no feature is given for the program',
      'name a .feature file, or its folder',
    );
  if (trial) return trial;
  const { labs, steps } = await loadCatalogue();
  const judged =
    flags.code === undefined
      ? undefined
      : await (await import('../student-work.ts')).judgingOf(flags.code, labs);
  return {
    matcher: new StepMatcher(steps),
    settings: { labs, standIn: judged?.standIn },
    tags: judged?.tags,
  };
}
