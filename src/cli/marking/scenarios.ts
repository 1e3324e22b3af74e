import { InputError } from '../../../machines/kit/input-error.ts';
import { counted } from '../../../machines/kit/words.ts';
import type { Lab } from '../../labs/lab.ts';
import { isOwnLab } from '../../labs/registry.ts';
import { FileError, inFile } from '../../node/files.ts';
import { tell } from '../../node/terminal.ts';
import type { Scenario } from '../../spec/feature.ts';
import { pointsOf } from '../../spec/points.ts';
import { runScenario } from '../../spec/runner.ts';
import { selectScenarios } from '../../spec/selection.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import type { Opened } from '../../spec/world.ts';
import { ASSIGNMENT_TAG, labsFor } from '../../students/judging/judging.ts';
import { readWork, textsIn } from '../../students/marking/downloads/read-work.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import { findFeatures } from '../testing/find-features.ts';
import type { MarkFlags } from './flags.ts';

/** A fault in the teacher's own features would fail every student, so it stops the marking. */
export async function scenariosFor(
  { features = [], tags, phrases }: MarkFlags,
  knows: (text: string) => boolean,
  usual: () => Promise<Lab>,
): Promise<Scenario[]> {
  const found = await findFeatures(features, knows, phrases);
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
  for (const scenario of scenarios) await inFile(scenario.file, () => pointsOf(scenario));
  return scenarios;
}

export function checkSteps(scenarios: readonly Scenario[], matcher: StepMatcher): void {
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
}

/** A scenario in which a student's work never runs would give everybody its mark. */
export async function judgingOnes(
  scenarios: readonly Scenario[],
  matcher: StepMatcher,
  labs: readonly Lab[],
): Promise<{ scenarios: Scenario[]; assigned: Lab[] }> {
  const judging = new Set<Scenario>();
  const assigned = new Set<Lab>();
  for (const scenario of scenarios) {
    const note = (lab: Lab): void => {
      judging.add(scenario);
      assigned.add(lab);
    };
    const standIn = ({ lab }: Opened): Promise<undefined> => {
      if ((lab as Lab).assignment) note(lab as Lab);
      return Promise.resolve(undefined);
    };
    const { opened } = await runScenario(scenario, matcher, { labs, standIn });
    if (opened && isOwnLab(opened.lab.id)) note(opened.lab as Lab);
  }
  const idle = scenarios.filter((one) => !judging.has(one));
  if (judging.size === 0)
    throw new InputError(
      "no scenario runs a student's work",
      'start the program in it, or set a maze, a fleet or the machine of --lab up with Given',
    );
  if (idle[0]) {
    const [some, first] = [counted(idle.length, 'scenario'), `${idle[0].file}:${idle[0].line}`];
    tell(`Leaving out ${some} in which a student's work never runs; the first is at ${first}.`);
  }
  return { scenarios: [...judging], assigned: [...assigned] };
}

export async function usualLab(
  submissions: readonly Submission[],
  labs: readonly Lab[],
): Promise<Lab> {
  const votes: Lab[] = [];
  for (const submission of submissions.slice(0, 20)) {
    const text = await readWork(submission)
      .then(({ files }) =>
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
