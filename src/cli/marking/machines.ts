import { InputError } from '../../../machines/kit/input-error.ts';
import type { Lab } from '../../labs/lab.ts';
import { FileError } from '../../node/files.ts';
import type { Scenario } from '../../spec/feature.ts';
import { runScenario } from '../../spec/runner.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import { answerOf } from '../../students/judging/machines/bursts.ts';
import { StandIn } from '../../students/judging/machines/stand-in.ts';
import { sentenceOf } from '../../students/marking/mark-one.ts';

/**
 * A student's machine is judged by a copy of its context. A scenario that the teacher's own machine
 * passes, but not through such a copy, would fail every student.
 */
export async function checkOnCopies(
  scenarios: readonly Scenario[],
  matcher: StepMatcher,
  lab: Lab,
): Promise<void> {
  const standIn = new StandIn(lab, (run) => Promise.resolve(answerOf(lab, run)));
  for (const scenario of scenarios) {
    const failed = (await standIn.run(scenario, matcher)).steps.find(({ error }) => error);
    if (!failed || (await runScenario(scenario, matcher, { labs: [lab] })).status !== 'passed')
      continue;
    const problem = `this step cannot judge a student's machine (${sentenceOf(failed.error)})`;
    const mend =
      "have it read the context's own fields, and call no method or getter of its classes";
    throw new FileError(scenario.file, new InputError(problem, mend, { line: failed.step.line }));
  }
}
