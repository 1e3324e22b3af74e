import { InputError } from '../../../machines/kit/input-error.ts';
import type { WrittenStep } from '../../spec/scenario-text.ts';
import { recordedOf } from '../runs/open-run.ts';
import type { OpenRun } from '../runs/open-run.ts';

/** A scenario fails once it comes to a fault in the code, whatever it expects. */
export function checkRecordable(opened: OpenRun): void {
  const { name, fault } = recordedOf(opened) ?? {};
  if (fault)
    throw new InputError(
      `${name} stops with a fault, so no scenario of this run can pass`,
      'mend that, run it again, and then record',
    );
}

/** A lab's run as the steps of a scenario that passes. */
export async function recordedSteps(opened: OpenRun): Promise<WrittenStep[]> {
  const { lab, run, timeline } = opened;
  checkRecordable(opened);
  const vocabulary = await lab.vocabulary?.();
  if (!vocabulary)
    throw new InputError('no scenario can be recorded of this run', 'write one by hand');
  timeline.finish();
  return vocabulary.record(run, timeline);
}
