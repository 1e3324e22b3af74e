import { join } from 'node:path';
import { buildReport } from '../export/report/build-report.ts';
import { writeReport } from '../export/report/write-report.ts';
import type { Host } from '../export/subject.ts';
import type { Entrant } from '../labs/assignment.ts';
import type { Lab } from '../labs/lab.ts';
import { assignmentOf } from '../labs/traced-lab.ts';
import { writeWhole } from '../node/files.ts';
import type { Sandbox } from '../sandbox/job.ts';
import type { Scenario } from '../spec/feature.ts';
import { runScenario } from '../spec/runner.ts';
import type { ScenarioResult } from '../spec/runner.ts';
import type { StepMatcher } from '../spec/step-matcher.ts';
import { uniqueStems } from '../timeline/file-names.ts';
import { writeRunFile } from '../timeline/run-file.ts';
import { codeIn, launchIn } from './entrants.ts';
import { standInOf } from './judging.ts';
import { filesOf } from './submissions.ts';
import type { Submission } from './submissions.ts';

export interface Marking {
  readonly labs: readonly Lab[];
  readonly scenarios: readonly Scenario[];
  readonly matcher: StepMatcher;
  readonly games: number;
  /** Set where each submission is a program to start, and not code for the sandbox. */
  readonly command: { readonly template: string; readonly seconds: number } | undefined;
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
  let program: Awaited<ReturnType<typeof launchIn>> | undefined;
  try {
    const files = await filesOf(submission);
    program = command && (await launchIn(files, command.template, command.seconds));
    const entrants = new Map<Lab, Entrant>();
    const standIn = standInOf(async (lab) => {
      const entrant = program
        ? { name: submission.student, launch: program.launch }
        : { code: codeIn(files, (await assignmentOf(lab)).entry), sandbox };
      entrants.set(lab, entrant);
      return entrant;
    });
    for (const scenario of scenarios)
      results.push(await runScenario(scenario, matcher, { labs, standIn }));
    for (const [lab, entrant] of entrants)
      Object.assign(
        grades,
        await (await assignmentOf(lab)).grade?.(entrant, games, () => undefined),
      );
    const failed = results.find(({ status }) => status !== 'passed');
    problem = failed
      ? `${failed.scenario.name}: ${sentenceOf(failed.steps.find(({ error }) => error)?.error)}`
      : '';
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

async function writeReportOf(
  { student }: Submission,
  results: readonly ScenarioResult[],
  { problem, grades }: Marks,
  host: Host,
  folder: string,
): Promise<void> {
  const stemOf = uniqueStems();
  const runs: string[][] = [];
  for (const { status, scenario, opened, steps } of results) {
    if (status === 'passed' || opened?.run.trace === undefined) continue;
    const name = `${stemOf(scenario.name)}.run.json`;
    await writeWhole(join(folder, name), writeRunFile(opened.lab, opened.run, opened.timeline));
    runs.push([scenario.name, name, String(steps.find(({ error }) => error)?.cursor ?? 0)]);
  }
  // Where the student's work never ran, the lab's own run must not be drawn as if it were theirs.
  const own = results.map((result) => ({
    ...result,
    steps: result.steps.map((step) =>
      step.opened?.run.trace === undefined ? { ...step, opened: undefined } : step,
    ),
  }));
  const report = await buildReport({ title: student, results: own }, host);
  const marks = Object.entries(grades)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name, String(value)]);
  const blocks = [
    ...(problem ? [{ kind: 'paragraph', text: `The first problem: ${problem}` } as const] : []),
    ...(marks.length > 0
      ? [{ kind: 'table', head: ['Mark', 'Value'], rows: marks, widths: [0.3, 0.7] } as const]
      : []),
    ...(runs.length > 0
      ? [
          {
            kind: 'table',
            head: ['Failed', 'Run to open in Chalkstep', 'At step'],
            rows: runs,
            widths: [0.44, 0.44, 0.12],
          } as const,
        ]
      : []),
    // The runs are beside the report, and drawing each step of each would take most of the time.
    ...report.blocks.filter(({ kind }) => kind !== 'player'),
  ];
  for (const { name, content } of await writeReport(
    { ...report, blocks },
    join(folder, 'report.html'),
    host,
  ))
    await writeWhole(name, content);
}
