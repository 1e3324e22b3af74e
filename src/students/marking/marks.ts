import type { Cell } from '../../export/table.ts';
import type { Grades } from '../../labs/assignment.ts';
import type { Scenario } from '../../spec/feature.ts';
import { pointsOf, totalOf } from '../../spec/points.ts';
import { visibleText } from '../../text/visible-text.ts';
import type { Submission } from './downloads/submissions.ts';

export interface Marks {
  /** What was marked, by its path in the submission. */
  readonly file: string;
  /** For each scenario, whether it passed. Work that could not be judged has none, and `problem` says why. */
  readonly passes: readonly boolean[] | undefined;
  readonly problem: string;
  readonly grades: Grades;
}

export interface MarksRow extends Pick<Submission, 'student' | 'id' | 'isLate'> {
  readonly marks: Marks;
  readonly report: string;
}

export const inDoubt = (problem: string): Marks => ({
  file: '',
  passes: undefined,
  problem,
  grades: {},
});

export function pointsIn({ passes }: Marks, scenarios: readonly Scenario[]): number | undefined {
  return passes && totalOf(scenarios.filter((_, index) => passes[index]).map(pointsOf));
}

export const mostPoints = (scenarios: readonly Scenario[]): number =>
  totalOf(scenarios.map(pointsOf));

/** The table of a class's marks. `unrun` has the grades of work that does not run. */
export function marksTable(
  rows: readonly MarksRow[],
  scenarios: readonly Scenario[],
  unrun: Grades,
): { head: string[]; rows: Cell[][] } {
  const head = [
    'student',
    'passed',
    'scenarios',
    'file',
    ...Object.keys(unrun),
    ...scenarios.map(({ name }, index) => `${index + 1}. ${name}`),
    'first problem',
    'report',
    'status',
    'id',
    'points',
    'points possible',
    'late',
  ];
  const cellsOf = ({ student, id, isLate, marks, report }: MarksRow): Cell[] => {
    const { file, passes, problem, grades } = marks;
    return [
      student,
      passes ? passes.filter(Boolean).length : null,
      scenarios.length,
      file,
      ...Object.entries(unrun).map(([name, value]) => (passes ? (grades[name] ?? value) : null)),
      ...(passes?.map(Number) ?? scenarios.map(() => null)),
      problem,
      report,
      passes ? 'marked' : 'needs a look',
      id ?? null,
      pointsIn(marks, scenarios) ?? null,
      mostPoints(scenarios),
      isLate === undefined ? null : Number(isLate),
    ];
  };
  const shown = (cell: Cell): Cell => (typeof cell === 'string' ? visibleText(cell) : cell);
  return { head: head.map(visibleText), rows: rows.map((row) => cellsOf(row).map(shown)) };
}
