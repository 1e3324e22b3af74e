import { InputError } from '../../../machines/kit/input-error.ts';
import { firstStepWhere } from '../../timeline/search.ts';
import type { OpenRun } from '../runs/open-run.ts';

/** Where a student's run first goes wrong: a move that breaks the rules, or else the fault that ends it. */
export async function troubleIn({
  lab,
  timeline,
}: OpenRun): Promise<{ step: number; error: InputError } | undefined> {
  const assignment = await lab.assignment?.();
  const { fault } = timeline.program.recorded ?? {};
  timeline.finish();
  const misstepAt = (step: number): { problem: string; mend: string } | undefined =>
    assignment?.misstep?.(timeline.momentAt(step).context);
  const misstep = fault ? undefined : misstepAt(timeline.last);
  if (!misstep) return fault && { step: timeline.last, error: fault };
  const step = firstStepWhere(timeline.last, (one) => !!misstepAt(one));
  const line = Number(timeline.lineAt(step));
  return {
    step,
    error: new InputError(
      `at step ${step}, ${misstep.problem}`,
      misstep.mend,
      line ? { line } : undefined,
    ),
  };
}
