// A process that marks one student after another, for marker-process.ts. It is built as an entry.
import { on } from 'node:events';
import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import { exportHost } from '../../node/export-host.ts';
import { newSandbox } from '../../node/sandbox.ts';
import type { Sandbox } from '../../sandbox/job.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import { judgeAssignment } from '../../students/judging/judge-assignment.ts';
import { judgeProgram } from '../../students/judging/judge-program.ts';
import { judgeMachine } from '../../students/judging/machines/judge-machine.ts';
import { markOne, sentenceOf } from '../../students/marking/mark-one.ts';
import type { Marking, Turn } from '../../students/marking/mark-one.ts';
import { Jdk } from '../../students/work/java/jdk.ts';
import { loadOwnLab } from '../own-labs.ts';
import type { Answer } from './marker-process.ts';
import type { Plan } from './plan.ts';

async function judgeOf(plan: Plan, sandbox: Sandbox): Promise<Marking['judge']> {
  const { task, isolation, tools } = plan;
  if (task.kind === 'program') return (files) => judgeProgram(files, { ...plan, ...task, sandbox });
  for (const file of plan.labFiles) await loadOwnLab(file);
  const { labs, steps } = await loadCatalogue();
  const matcher = new StepMatcher(steps);
  if (task.kind === 'machine') {
    const lab = await loadOwnLab(task.labFile);
    return (files) => judgeMachine(files, { ...plan, ...task, lab, matcher });
  }
  const assigned = labs.filter(({ id }) => task.assigned.includes(id));
  const runner = task.command ?? (tools === undefined ? undefined : new Jdk(tools, isolation));
  return (files) => judgeAssignment(files, { ...plan, labs, assigned, matcher, runner, sandbox });
}

async function markingOf(plan: Plan): Promise<Marking> {
  const sandbox = newSandbox(plan.isolation);
  const judge = await judgeOf(plan, sandbox);
  return {
    scenarios: plan.scenarios,
    // The line of progress is the command's own.
    host: { ...(await exportHost()), pause: () => Promise.resolve() },
    judge: (files) => judge(files).finally(() => sandbox.forget()),
  };
}

async function serve(): Promise<void> {
  let marking: Promise<Marking> | undefined;
  for await (const [message] of on(process, 'message')) {
    if (!marking) {
      marking = markingOf(message as Plan);
      continue;
    }
    const answer: Answer = await marking
      .then(async (ready) => ({ marks: await markOne(message as Turn, ready) }))
      .catch((error: unknown) => ({ trouble: sentenceOf(error) }));
    process.send?.(answer);
  }
}

process.stderr.on('error', () => undefined);
process.once('disconnect', () => process.exit());
void serve();
