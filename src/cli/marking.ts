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
import { NOT_SANDBOXED, secondsOf } from '../node/child.ts';
import { exportHost } from '../node/export-host.ts';
import { FileError, inFile, writeWhole } from '../node/files.ts';
import { newSandbox } from '../node/sandbox.ts';
import { print, showProgress, tell } from '../node/terminal.ts';
import type { Scenario } from '../spec/feature.ts';
import { selectScenarios } from '../spec/selection.ts';
import { StepMatcher } from '../spec/step-matcher.ts';
import { ASSIGNMENT_TAG, labsFor } from '../students/judging.ts';
import { markOne } from '../students/mark-one.ts';
import type { Marks } from '../students/mark-one.ts';
import { filesOf, submissionsIn } from '../students/submissions.ts';
import type { Submission } from '../students/submissions.ts';
import { uniqueStems } from '../timeline/file-names.ts';
import { findFeatures } from './testing/find-features.ts';
import { decodeText } from '../../machines/kit/decode-text.ts';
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
  const command =
    flags.command === undefined && !flags.java
      ? undefined
      : { template: flags.command, seconds: secondsOf(flags.timeout) };
  const ours = [output, reports, ...(flags.features ?? [])].map((path) => resolve(path));
  const submissions = await inFile(folder, () =>
    submissionsIn(folder, (path) => ours.includes(resolve(path))),
  );
  const { labs, steps } = await loadCatalogue();
  const matcher = new StepMatcher(steps);
  const scenarios = await judgingOnes(
    await scenariosFor(flags, matcher, () => usualLab(submissions, labs)),
    matcher,
    labs,
  );
  if (command) tell(NOT_SANDBOXED);

  const marking = { labs, scenarios, matcher, games, command, host: await exportHost() };
  const stemOf = uniqueStems();
  const queue = submissions.map((submission) => ({
    submission,
    place: join(reports, stemOf(submission.student)),
    marks: undefined as Marks | undefined,
  }));
  let [taken, done] = [0, 0];
  const keepMarking = async (): Promise<void> => {
    const sandbox = newSandbox();
    for (let next = queue[taken++]; next; next = queue[taken++]) {
      await removeOldRuns(next.place);
      next.marks = await markOne(next.submission, marking, sandbox, next.place);
      showProgress('');
      tell(
        `${++done} of ${queue.length}: ${next.submission.student} passes ${next.marks.passes.filter(Boolean).length} of ${scenarios.length}.`,
      );
    }
    sandbox.stop();
  };
  await Promise.all(
    Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, keepMarking),
  );

  const columns = [...new Set(queue.flatMap(({ marks }) => Object.keys(marks?.grades ?? {})))];
  const rows = queue.map(
    ({
      submission,
      place,
      marks: { passes = [], grades = {}, problem = '' } = {} as Partial<Marks>,
    }) => [
      submission.student,
      passes.filter(Boolean).length,
      scenarios.length,
      ...columns.map((name) => grades[name] ?? ''),
      ...passes.map(Number),
      problem,
      join(place, 'report.html'),
    ],
  );
  const head = [
    'student',
    'passed',
    'scenarios',
    ...columns,
    ...scenarios.map(({ name }, index) => `${index + 1}. ${name}`),
    'first problem',
    'report',
  ];
  await writeWhole(output, tableText(format, head, rows));
  const perfect = queue.filter(({ marks }) => marks?.problem === '').length;
  print(
    `Marked ${counted(queue.length, 'submission')}, of which ${perfect} had no problem. The marks are in ${output}, and the reports in ${reports}.`,
  );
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
): Promise<Scenario[]> {
  const judging = new Set<Scenario>();
  for (const scenario of scenarios) {
    const standIn = ({ lab }: Opened): Promise<undefined> =>
      Promise.resolve(void ((lab as Lab).assignment && judging.add(scenario)));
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
  return [...judging];
}

async function usualLab(submissions: readonly Submission[], labs: readonly Lab[]): Promise<Lab> {
  const votes: Lab[] = [];
  for (const submission of submissions.slice(0, 20)) {
    const text = await filesOf(submission)
      .then((files) =>
        [...files]
          .filter(([name]) => /\.([cm]?[jt]s|java|py)$/i.test(name))
          .map(([, bytes]) => decodeText(bytes).text)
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
    'give --features, or the lab as a tag, as in --tags @maze',
  );
}

/** A run that failed at the last marking may pass now. */
async function removeOldRuns(folder: string): Promise<void> {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes('report.html'))
    for (const name of names.filter((one) => one.endsWith('.run.json')))
      await rm(join(folder, name));
}
