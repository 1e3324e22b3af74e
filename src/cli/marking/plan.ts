import { InputError } from '../../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import type { Grades } from '../../labs/assignment.ts';
import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import type { Lab } from '../../labs/lab.ts';
import { assignmentOf } from '../../labs/recorded/traced-run.ts';
import { isOwnLab } from '../../labs/registry.ts';
import { secondsOf } from '../../node/child.ts';
import { readText } from '../../node/files.ts';
import type { Isolation } from '../../node/isolation.ts';
import type { Scenario } from '../../spec/feature.ts';
import { ProgramMatcher } from '../../spec/program/vocabulary.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import type { ProgramTerms } from '../../students/judging/judge-program.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import { featuresBeside, loadOwnLab } from '../own-labs.ts';
import { readPhraseBook } from '../testing/program-trial.ts';
import type { MarkFlags } from './flags.ts';
import { checkOnCopies } from './machines.ts';
import { checkSteps, judgingOnes, scenariosFor, usualLab } from './scenarios.ts';

/** What the students hand in. */
export type Task =
  | ({ readonly kind: 'program' } & ProgramTerms)
  | { readonly kind: 'machine'; readonly labFile: string; readonly text: string }
  | {
      readonly kind: 'assignment';
      /** The ids of the labs whose assignments the scenarios judge. */
      readonly assigned: readonly string[];
      readonly command: string | undefined;
      readonly isJava: boolean;
    };

/** All that a mark depends on, beside the student's work. It is plain data. */
export interface Terms {
  readonly task: Task;
  readonly scenarios: readonly Scenario[];
  /** Every further column, with its value for work that does not run. */
  readonly unrun: Grades;
  readonly games: number;
  readonly seconds: number;
}

/** What each marking process is told as it starts. */
export interface Plan extends Terms {
  readonly labFiles: readonly string[];
  /** For `--java`, the folder of the compiled tools. */
  readonly tools: string | undefined;
  readonly isolation: Isolation | undefined;
}

export async function termsOf(
  flags: MarkFlags,
  submissions: readonly Submission[],
): Promise<Terms> {
  const { phrases, main, command, lab: labFiles = [] } = flags;
  const games = parseWholeNumber(flags.games ?? '100', '--games', 1, 1_000_000);
  const usual = { games, seconds: secondsOf(flags.timeout), unrun: {} };
  const { labs, steps } = await loadCatalogue();
  const book = await readPhraseBook(phrases);
  const [matcher, forPrograms] = [new StepMatcher(steps), new ProgramMatcher(book.phrases)];
  const { features = flags.tags === undefined ? labFiles.map(featuresBeside) : [] } = flags;
  if (features.length === 0 && phrases !== undefined)
    throw new InputError('the phrases are for no feature', 'name it with --features');
  const all = await scenariosFor(
    { ...flags, features },
    (text) => matcher.knows(text) || forPrograms.knows(text),
    () => usualLab(submissions, labs),
  );

  const isForPrograms = ({ text }: { text: string }): boolean =>
    forPrograms.knows(text) && !matcher.knows(text);
  if (phrases !== undefined || all.some((scenario) => scenario.steps.some(isForPrograms))) {
    refuseRunner(flags, "steps for programs, which find each program's language themselves");
    checkSteps(all, forPrograms);
    return { ...usual, task: { kind: 'program', book, main }, scenarios: all };
  }
  if (main !== undefined)
    throw new InputError('--main is for features that test programs', 'leave it out');
  checkSteps(all, matcher);
  const { scenarios, assigned } = await judgingOnes(all, matcher, labs);
  const labFile = await fileOf(assigned, labFiles);
  if (labFile !== undefined) {
    refuseRunner(flags, 'a machine, which is in JavaScript or TypeScript');
    await checkOnCopies(scenarios, matcher, assigned[0] as Lab);
    return {
      ...usual,
      task: { kind: 'machine', labFile, text: await readText(labFile) },
      scenarios,
    };
  }
  const unrun: Record<string, string | number> = {};
  for (const lab of assigned) Object.assign(unrun, (await assignmentOf(lab)).unrunGrades);
  const isJava = !!flags.java && command === undefined;
  const task = {
    kind: 'assignment',
    assigned: assigned.map(({ id }) => id),
    command,
    isJava,
  } as const;
  return { ...usual, task, scenarios, unrun };
}

function refuseRunner({ java, command }: MarkFlags, subject: string): void {
  if (!java && command === undefined) return;
  throw new InputError(`the features have ${subject}`, `leave out --${java ? 'java' : 'command'}`);
}

/** The module of the teacher's machine, if that is what the scenarios run. */
async function fileOf(run: readonly Lab[], files: readonly string[]): Promise<string | undefined> {
  if (!run.some(({ id }) => isOwnLab(id))) return undefined;
  if (run.length > 1)
    throw new InputError(
      'the scenarios are for a machine, and for another assignment too',
      'mark one at a time, with --tags',
    );
  for (const file of files) if ((await loadOwnLab(file)).id === run[0]?.id) return file;
  return undefined;
}
