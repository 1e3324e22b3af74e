import type { Host } from '../../export/subject.ts';
import type { Grades } from '../../labs/assignment.ts';
import type { Files } from '../../sources/unpack.ts';
import type { Scenario } from '../../spec/feature.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import { OwnFault } from '../work/work.ts';
import type { HandedIn } from './downloads/read-work.ts';
import { inDoubt } from './marks.ts';
import type { Marks } from './marks.ts';
import { writeReportOf } from './student-report.ts';

export interface Judgement {
  /** What was judged, by its path in the submission. */
  readonly file: string;
  readonly results: readonly ScenarioResult[];
  readonly grades?: Grades;
  /** Why the results, as they are, cannot be a mark. */
  readonly doubt?: string;
  /** Sentences on what was guessed. */
  readonly notes?: readonly string[];
}

export interface Marking {
  readonly scenarios: readonly Scenario[];
  readonly host: Host;
  /** Throws an `OwnFault` to fail every scenario. Any other error leaves a doubt. */
  judge(files: Files): Promise<Judgement>;
}

/** One student's work, or why it cannot be marked, and the folder for the feedback. */
export interface Turn {
  readonly student: string;
  readonly work: HandedIn | { readonly doubt: string };
  readonly folder: string;
}

export const sentenceOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');

/** Marks one student, and writes the feedback. Whatever goes wrong in the work is that student's problem alone. */
export async function markOne({ student, work, folder }: Turn, marking: Marking): Promise<Marks> {
  const { scenarios, host } = marking;
  let judgement: Judgement | undefined;
  let marks: Marks;
  try {
    if ('doubt' in work) throw new Error(work.doubt);
    judgement = await marking.judge(work.files);
    marks = marksOf(judgement);
  } catch (error) {
    marks = inDoubt(sentenceOf(error));
    if (error instanceof OwnFault)
      marks = { ...marks, file: error.file, passes: scenarios.map(() => false) };
  }
  const notes = [...('notes' in work ? work.notes : []), ...(judgement?.notes ?? [])];
  const results = judgement?.results ?? [];
  await writeReportOf({ student, marks, notes, scenarios, results }, host, folder);
  return marks;
}

function marksOf({ file, results, grades = {}, doubt }: Judgement): Marks {
  if (doubt !== undefined) return { ...inDoubt(doubt), file };
  const failed = results.find(({ status }) => status !== 'passed');
  return {
    file,
    passes: results.map(({ status }) => status === 'passed'),
    problem: failed
      ? `${failed.scenario.name}: ${sentenceOf(failed.steps.find(({ error }) => error)?.error)}`
      : String(grades['game fault'] ?? ''),
    grades,
  };
}
