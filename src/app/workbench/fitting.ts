import { InputError } from '../../../machines/kit/input-error.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import { settingIn } from '../../workspace/storage/shelves.ts';
import { workspace } from '../workspace.ts';
import type { FeatureFile } from './files.ts';

function knownIn({ name, text }: FeatureFile, { knows }: StepMatcher): number {
  try {
    const steps = parseFeature(name, text, knows).scenarios.flatMap((one) => one.steps);
    return steps.filter((step) => knows(step.text)).length;
  } catch (error) {
    // The run says what is wrong with it.
    if (error instanceof InputError) return 0;
    throw error;
  }
}

/** A feature is for the labs or for a program: for whichever knows more of its steps. Phrases are for neither. */
export function filesFor(
  files: readonly FeatureFile[],
  matcher: StepMatcher,
  other: StepMatcher,
): FeatureFile[] {
  const phrases = settingIn(workspace().shelves, 'phrases');
  return files.filter(
    (file) => file.id !== phrases && knownIn(file, matcher) >= knownIn(file, other),
  );
}
