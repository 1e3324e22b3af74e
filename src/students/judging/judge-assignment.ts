import type { Assignment } from '../../labs/assignment.ts';
import type { Lab } from '../../labs/lab.ts';
import { assignmentOf } from '../../labs/recorded/traced-run.ts';
import type { Isolation } from '../../node/isolation.ts';
import type { Sandbox } from '../../sandbox/job.ts';
import type { Files } from '../../sources/unpack.ts';
import type { Scenario } from '../../spec/feature.ts';
import { runScenario } from '../../spec/runner.ts';
import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import type { Opened, WorldSettings } from '../../spec/world.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Judgement } from '../marking/mark-one.ts';
import { codeIn } from '../work/code-in.ts';
import { commandWork } from '../work/command-work.ts';
import type { Jdk } from '../work/java/jdk.ts';
import { javaWork } from '../work/java/work.ts';
import { NotStarted } from '../work/work.ts';
import type { Work } from '../work/work.ts';
import { Workplace } from '../work/workplace.ts';
import { standInOf } from './judging.ts';

export interface Assigned {
  readonly labs: readonly Lab[];
  /** The labs whose assignments the scenarios judge. */
  readonly assigned: readonly Lab[];
  readonly scenarios: readonly Scenario[];
  readonly matcher: StepMatcher;
  readonly games: number;
  /** The marker's command, or the JDK, where each submission is a program and not code for the sandbox. */
  readonly runner: string | Jdk | undefined;
  readonly seconds: number;
  readonly isolation: Isolation | undefined;
  readonly sandbox: Sandbox;
}

/** Judges a maze solver or a bot. */
export async function judgeAssignment(files: Files, setting: Assigned): Promise<Judgement> {
  const workplaces: Workplace[] = [];
  try {
    const works = await worksIn(files, setting, workplaces);
    const results = await resultsOf(works, setting);
    const grades: Record<string, string | number> = {};
    for (const [lab, { entrant }] of works) {
      const assignment = await assignmentOf(lab);
      Object.assign(grades, await assignment.grade?.(entrant, setting.games, () => undefined));
    }
    const file = [...new Set([...works.values()].map((work) => work.file))].join(', ');
    return { file, results, grades };
  } finally {
    for (const workplace of workplaces) workplace.remove();
  }
}

/** Each assignment's work. The places that it makes for programs are added to `workplaces`. */
async function worksIn(
  files: Files,
  { assigned, runner, seconds, isolation, sandbox }: Assigned,
  workplaces: Workplace[],
): Promise<Map<Lab, Work>> {
  const works = new Map<Lab, Work>();
  for (const lab of assigned) {
    const assignment = await assignmentOf(lab);
    if (runner === undefined) {
      const code = codeIn(files, assignment);
      works.set(lab, { file: code.name, entrant: { code, sandbox } });
      continue;
    }
    const site = { files, seconds, isolation, workplace: new Workplace() };
    workplaces.push(site.workplace);
    const work =
      typeof runner === 'string'
        ? commandWork(runner, assignment.entry, site)
        : javaWork(lab.id, assignment.entry, { ...site, jdk: runner, sandbox });
    works.set(lab, await work);
  }
  return works;
}

async function resultsOf(
  works: ReadonlyMap<Lab, Work>,
  { labs, scenarios, matcher }: Assigned,
): Promise<ScenarioResult[]> {
  const standIn = (isQuick: boolean): WorldSettings['standIn'] =>
    standInOf((lab) => {
      const work = works.get(lab);
      const entrant = (!isQuick && work?.stepped) || work?.entrant;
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
    const lab = quick.opened?.lab as Lab | undefined;
    const [work, assignment] = [lab && works.get(lab), await lab?.assignment?.()];
    if (work?.isAdapted && assignment && quick.opened) checkBegun(quick.opened, assignment);
    const isQuick = work && 'code' in work.entrant && assignment?.hasQuickTrace;
    const lacksLines = isFirstFailure && (isQuick || work?.stepped);
    const stepped = lacksLines
      ? await runScenario(scenario, matcher, { labs, standIn: standIn(false) })
      : quick;
    const isSame = work?.stepped ? problemOf(stepped) === problemOf(quick) : true;
    results.push(withOwnRuns(isSame && stepped.status === quick.status ? stepped : quick));
  }
  return results;
}

const problemOf = ({ steps }: ScenarioResult): string =>
  String(steps.find(({ error }) => error)?.error);

function checkBegun({ timeline }: Opened, assignment: Assignment): void {
  const fault = timeline.program.recorded?.fault;
  if (fault && assignment.movesMade(lastMoment(timeline).context) === 0) throw fault;
}

/** Where the student's work never ran, the lab's own run must not be shown as if it were theirs. */
function withOwnRuns(result: ScenarioResult): ScenarioResult {
  const own = <Part extends Pick<StepResult, 'opened'>>(part: Part): Part =>
    part.opened?.run.trace === undefined ? { ...part, opened: undefined } : part;
  return own({ ...result, steps: result.steps.map(own) });
}
