import type { Host } from '../export/subject.ts';
import type { Lab } from '../labs/lab.ts';
import { assignmentOf } from '../labs/traced-run.ts';
import type { Sandbox } from '../sandbox/job.ts';
import type { Scenario } from '../spec/feature.ts';
import { runScenario } from '../spec/runner.ts';
import type { ScenarioResult } from '../spec/runner.ts';
import type { StepMatcher } from '../spec/step-matcher.ts';
import type { WorldSettings } from '../spec/world.ts';
import { codeIn } from './code-in.ts';
import { commandWork } from './command-work.ts';
import type { Jdk } from './java/jdk.ts';
import { javaWork } from './java/work.ts';
import { standInOf } from './judging.ts';
import type { Marks } from './marks.ts';
import { writeReportOf } from './student-report.ts';
import { filesOf } from './submissions.ts';
import type { Submission } from './submissions.ts';
import { NotStarted, OwnFault } from './work.ts';
import type { Work } from './work.ts';
import { Workplace } from './workplace.ts';

export interface Marking {
  readonly labs: readonly Lab[];
  /** The labs whose assignments the scenarios judge. */
  readonly assigned: readonly Lab[];
  readonly scenarios: readonly Scenario[];
  readonly matcher: StepMatcher;
  readonly games: number;
  /** The marker's command, or the JDK, where each submission is a program and not code for the sandbox. */
  readonly runner: string | Jdk | undefined;
  readonly seconds: number;
  readonly host: Host;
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
  const workplaces: Workplace[] = [];
  let results: ScenarioResult[] = [];
  let marks: Marks;
  try {
    const works = await worksIn(submission, marking, sandbox, workplaces);
    results = await resultsOf(works, marking);
    marks = await marksOf(works, results, marking.games);
  } catch (error) {
    const problem = sentenceOf(error);
    marks =
      error instanceof OwnFault
        ? { file: error.file, passes: marking.scenarios.map(() => false), problem, grades: {} }
        : { file: '', passes: undefined, problem, grades: {} };
  } finally {
    for (const workplace of workplaces) workplace.remove();
  }
  await writeReportOf(submission, marks.passes ? results : [], marks, marking.host, folder);
  return marks;
}

/** Each assignment's work. The places that it makes for programs are added to `workplaces`. */
async function worksIn(
  submission: Submission,
  { assigned, runner, seconds }: Marking,
  sandbox: Sandbox,
  workplaces: Workplace[],
): Promise<Map<Lab, Work>> {
  const files = await filesOf(submission);
  const works = new Map<Lab, Work>();
  for (const lab of assigned) {
    const assignment = await assignmentOf(lab);
    if (runner === undefined) {
      const code = codeIn(files, assignment);
      works.set(lab, { file: code.name, entrant: { code, sandbox } });
      continue;
    }
    const site = { files, seconds, workplace: new Workplace() };
    workplaces.push(site.workplace);
    const work =
      typeof runner === 'string'
        ? commandWork(runner, assignment.entry, site)
        : javaWork(lab.id, assignment.entry, { ...site, jdk: runner });
    works.set(lab, await work);
  }
  return works;
}

async function resultsOf(
  works: ReadonlyMap<Lab, Work>,
  { labs, scenarios, matcher, runner }: Marking,
): Promise<ScenarioResult[]> {
  const standIn = (isQuick: boolean): WorldSettings['standIn'] =>
    standInOf((lab) => {
      const entrant = works.get(lab)?.entrant;
      return entrant && { ...entrant, isQuick };
    });
  const results: ScenarioResult[] = [];
  for (const scenario of scenarios) {
    const quick = await runScenario(scenario, matcher, { labs, standIn: standIn(true) });
    const notStarted = quick.steps.find(({ error }) => error instanceof NotStarted);
    if (notStarted) throw notStarted.error;
    // The first failure is worth the time that its lines and calls take to record.
    const isFirstFailure =
      quick.status !== 'passed' && results.every(({ status }) => status === 'passed');
    const lacksLines =
      runner === undefined &&
      isFirstFailure &&
      (await (quick.opened?.lab as Lab | undefined)?.assignment?.())?.hasQuickTrace;
    const stepped = lacksLines
      ? await runScenario(scenario, matcher, { labs, standIn: standIn(false) })
      : quick;
    results.push(stepped.status === quick.status ? stepped : quick);
  }
  return results;
}

async function marksOf(
  works: ReadonlyMap<Lab, Work>,
  results: readonly ScenarioResult[],
  games: number,
): Promise<Marks> {
  const grades: Record<string, string | number> = {};
  for (const [lab, { entrant }] of works)
    Object.assign(grades, await (await assignmentOf(lab)).grade?.(entrant, games, () => undefined));
  const failed = results.find(({ status }) => status !== 'passed');
  return {
    file: [...new Set([...works.values()].map(({ file }) => file))].join(', '),
    passes: results.map(({ status }) => status === 'passed'),
    problem: failed
      ? `${failed.scenario.name}: ${sentenceOf(failed.steps.find(({ error }) => error)?.error)}`
      : String(grades['game fault'] ?? ''),
    grades,
  };
}
