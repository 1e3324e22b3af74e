import type { Host } from '../export/subject.ts';
import type { Entrant } from '../labs/assignment.ts';
import type { Lab } from '../labs/lab.ts';
import { assignmentOf } from '../labs/traced-lab.ts';
import type { Sandbox } from '../sandbox/job.ts';
import type { Scenario } from '../spec/feature.ts';
import { runScenario } from '../spec/runner.ts';
import type { ScenarioResult } from '../spec/runner.ts';
import type { StepMatcher } from '../spec/step-matcher.ts';
import { codeIn, programOf } from './entrants.ts';
import type { Command } from './entrants.ts';
import { standInOf } from './judging.ts';
import { filesOf } from './submissions.ts';
import type { Submission } from './submissions.ts';
import type { WorldSettings } from '../spec/world.ts';
import { writeReportOf } from './student-report.ts';

export interface Marking {
  readonly labs: readonly Lab[];
  readonly scenarios: readonly Scenario[];
  readonly matcher: StepMatcher;
  readonly games: number;
  /** Set where each submission is a program to start, and not code for the sandbox. */
  readonly command: Command | undefined;
  readonly host: Host;
}

export interface Marks {
  /** For each scenario, whether it passed. */
  readonly passes: readonly boolean[];
  readonly problem: string;
  readonly grades: Readonly<Record<string, string | number>>;
}

const sentenceOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');

/** Marks one student, and writes the report and the failing runs into `folder`. Whatever goes wrong is that student's problem alone. */
export async function markOne(
  submission: Submission,
  marking: Marking,
  sandbox: Sandbox,
  folder: string,
): Promise<Marks> {
  const { labs, scenarios, matcher, command, games } = marking;
  const results: ScenarioResult[] = [];
  const grades: Record<string, string | number> = {};
  let problem: string;
  let program: Awaited<ReturnType<typeof programOf>> | undefined;
  try {
    const files = await filesOf(submission);
    program = command && (await programOf(files, command));
    const entrants = new Map<Lab, Entrant>();
    const standIn = (isQuick: boolean): WorldSettings['standIn'] =>
      standInOf(async (lab) => {
        const entrant = program
          ? { name: submission.student, launch: program.launch }
          : { code: codeIn(files, await assignmentOf(lab)), sandbox, isQuick };
        if (entrant.code) grades.file = entrant.code.name;
        entrants.set(lab, entrant);
        return entrant;
      });
    for (const scenario of scenarios) {
      const quick = await runScenario(scenario, matcher, { labs, standIn: standIn(true) });
      // The first failure is worth the time that its lines and calls take to record.
      const isFirstFailure =
        quick.status !== 'passed' && results.every(({ status }) => status === 'passed');
      const lacksLines =
        !program &&
        isFirstFailure &&
        (await (quick.opened?.lab as Lab | undefined)?.assignment?.())?.hasQuickTrace;
      const stepped = lacksLines
        ? await runScenario(scenario, matcher, { labs, standIn: standIn(false) })
        : quick;
      results.push(stepped.status === quick.status ? stepped : quick);
    }
    for (const [lab, entrant] of entrants)
      Object.assign(
        grades,
        await (await assignmentOf(lab)).grade?.(entrant, games, () => undefined),
      );
    const failed = results.find(({ status }) => status !== 'passed');
    problem = failed
      ? `${failed.scenario.name}: ${sentenceOf(failed.steps.find(({ error }) => error)?.error)}`
      : String(grades['game fault'] ?? '');
  } catch (error) {
    problem = sentenceOf(error);
  } finally {
    program?.remove();
  }
  const marks = {
    passes: scenarios.map((_, index) => results[index]?.status === 'passed'),
    problem,
    grades,
  };
  await writeReportOf(submission, results, marks, marking.host, folder);
  return marks;
}
