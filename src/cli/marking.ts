import { readdir, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { counted } from '../../machines/kit/words.ts';
import { formatOf } from '../export/format.ts';
import { TABLE_FORMATS, tableText } from '../export/table.ts';
import { loadCatalogue } from '../labs/catalogue.ts';
import type { Lab } from '../labs/lab.ts';
import { assignmentOf } from '../labs/traced-run.ts';
import { NOT_SANDBOXED, secondsOf } from '../node/child.ts';
import { exportHost } from '../node/export-host.ts';
import { FileError, inFile, writeWhole } from '../node/files.ts';
import { newSandbox } from '../node/sandbox.ts';
import { print, showProgress, tell } from '../node/terminal.ts';
import type { Scenario } from '../spec/feature.ts';
import { selectScenarios } from '../spec/selection.ts';
import { StepMatcher } from '../spec/step-matcher.ts';
import { Jdk } from '../students/java/jdk.ts';
import { ASSIGNMENT_TAG, labsFor } from '../students/judging.ts';
import { markOne } from '../students/mark-one.ts';
import type { Marking } from '../students/mark-one.ts';
import { marksTable } from '../students/marks.ts';
import type { MarksRow } from '../students/marks.ts';
import { filesOf, submissionsIn, textsIn } from '../students/submissions.ts';
import type { Submission } from '../students/submissions.ts';
import { uniqueStems } from '../timeline/file-names.ts';
import { findFeatures } from './testing/find-features.ts';
import { runScenario } from '../spec/runner.ts';
import type { Opened } from '../spec/world.ts';

const MOST_AT_ONCE = 8;

export interface MarkFlags {
  readonly output: string;
  readonly features?: readonly string[];
  readonly tags?: string;
  readonly reports?: string;
  readonly games?: string;
  readonly java?: true;
  readonly command?: string;
  readonly timeout?: string;
}

export async function mark(folder: string, flags: MarkFlags): Promise<void> {
  const { output, reports = `${output.replace(/\.\w+$/, '')}-reports` } = flags;
  const format = formatOf(output, TABLE_FORMATS);
  const games = parseWholeNumber(flags.games ?? '100', '--games', 1, 1_000_000);
  const seconds = secondsOf(flags.timeout);
  const ours = [output, reports, ...(flags.features ?? [])].map((path) => resolve(path));
  const submissions = await inFile(folder, () =>
    submissionsIn(folder, (path) => ours.includes(resolve(path))),
  );
  const { labs, steps } = await loadCatalogue();
  const matcher = new StepMatcher(steps);
  const { scenarios, assigned } = await judgingOnes(
    await scenariosFor(flags, matcher, () => usualLab(submissions, labs)),
    matcher,
    labs,
  );
  const runner = flags.command ?? (flags.java && (await Jdk.open()));
  if (runner !== undefined) tell(NOT_SANDBOXED);

  const host = await exportHost();
  const marking = { labs, assigned, scenarios, matcher, games, runner, seconds, host };
  const marked = await markAll(submissions, marking, reports);
  const unrun: Record<string, string | number> = {};
  for (const lab of assigned) Object.assign(unrun, (await assignmentOf(lab)).unrunGrades);
  const { head, rows } = marksTable(marked, scenarios, unrun);
  await writeWhole(output, tableText(format, head, rows));

  const judged = marked.filter(({ marks }) => marks.passes);
  const perfect = judged.filter(({ marks }) => marks.problem === '').length;
  const doubts = marked.length - judged.length;
  const doubted = doubts > 0 ? ` ${counted(doubts, 'other needs', 'others need')} a look.` : '';
  print(
    `Marked ${counted(judged.length, 'submission')}, of which ${perfect} had no problem.${doubted} The marks are in ${output}, and the reports in ${reports}.`,
  );
}

/** Marks several at a time. The rows keep the submissions' order. */
async function markAll(
  submissions: readonly Submission[],
  marking: Marking,
  reports: string,
): Promise<MarksRow[]> {
  const stemOf = uniqueStems();
  const queue = submissions.entries();
  const rows: MarksRow[] = [];
  let done = 0;
  const keepMarking = async (): Promise<void> => {
    const sandbox = newSandbox();
    for (const [index, submission] of queue) {
      const { student } = submission;
      const place = join(reports, stemOf(student));
      await removeOldRuns(place);
      const marks = await markOne(submission, marking, sandbox, place);
      rows[index] = { student, marks, report: join(place, 'report.html') };
      const verdict = marks.passes
        ? `passes ${marks.passes.filter(Boolean).length} of ${marks.passes.length}, with ${marks.file}`
        : `needs a look: ${marks.problem}`;
      showProgress('');
      tell(`${++done} of ${submissions.length}: ${student} ${verdict}.`);
    }
    sandbox.stop();
  };
  await Promise.all(
    Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, keepMarking),
  );
  return rows;
}

/** A fault in the teacher's own features would fail every student, so it stops the marking. */
async function scenariosFor(
  { features = [], tags }: MarkFlags,
  matcher: StepMatcher,
  usual: () => Promise<Lab>,
): Promise<Scenario[]> {
  const found = await findFeatures(features, matcher.knows);
  for (const {
    file,
    faults: [fault],
  } of found)
    if (fault) throw new FileError(file, fault);
  const bundled =
    features.length > 0
      ? undefined
      : `${ASSIGNMENT_TAG} and ${tags === undefined ? `@${(await usual()).id}` : `(${tags})`}`;
  const scenarios = selectScenarios(
    found.flatMap((feature) => feature.scenarios),
    { tags: bundled ?? tags },
  );
  for (const { file, steps } of scenarios) {
    const unknown = steps.find(({ text }) => !matcher.knows(text));
    if (unknown)
      throw new FileError(
        file,
        new InputError('this step is undefined', matcher.advice(unknown.text), {
          line: unknown.line,
        }),
      );
  }
  return scenarios;
}

/** A scenario in which a student's work never runs would give everybody its mark. */
async function judgingOnes(
  scenarios: readonly Scenario[],
  matcher: StepMatcher,
  labs: readonly Lab[],
): Promise<{ scenarios: Scenario[]; assigned: Lab[] }> {
  const judging = new Set<Scenario>();
  const assigned = new Set<Lab>();
  for (const scenario of scenarios) {
    const standIn = (opened: Opened): Promise<undefined> => {
      const lab = opened.lab as Lab;
      if (lab.assignment) {
        judging.add(scenario);
        assigned.add(lab);
      }
      return Promise.resolve(undefined);
    };
    await runScenario(scenario, matcher, { labs, standIn });
  }
  const idle = scenarios.filter((one) => !judging.has(one));
  if (judging.size === 0)
    throw new InputError(
      "no scenario runs a student's work",
      'set a maze or a fleet up with Given, and run it with When',
    );
  if (idle[0])
    tell(
      `Leaving out ${counted(idle.length, 'scenario')} in which a student's work never runs; the first is at ${idle[0].file}:${idle[0].line}.`,
    );
  return { scenarios: [...judging], assigned: [...assigned] };
}

async function usualLab(submissions: readonly Submission[], labs: readonly Lab[]): Promise<Lab> {
  const votes: Lab[] = [];
  for (const submission of submissions.slice(0, 20)) {
    const text = await filesOf(submission)
      .then((files) =>
        textsIn(files, /\.([cm]?[jt]s|java|py)$/i)
          .map(({ text }) => text)
          .join(),
      )
      .catch(() => '');
    votes.push(...(await labsFor(text, labs)));
  }
  const count = (lab: Lab): number => votes.filter((one) => one === lab).length;
  const [lab] = votes.toSorted((one, other) => count(other) - count(one));
  if (lab)
    tell(
      `Marking the ${lab.id} assignment, which most submissions are for. --tags or --features chooses another.`,
    );
  if (lab) return lab;
  throw new InputError(
    'the submissions do not show which assignment this is',
    'give --features, or the lab as a tag, as in --tags "@maze"',
  );
}

/** A run that failed at the last marking may pass now. */
async function removeOldRuns(folder: string): Promise<void> {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes('report.html'))
    for (const name of names.filter((one) => one.endsWith('.run.json')))
      await rm(join(folder, name));
}
