import { visibleText } from '../../machines/kit/visible-text.ts';
import type { Cell } from '../export/table.ts';
import type { Grades } from '../labs/assignment.ts';
import type { Scenario } from '../spec/feature.ts';

export interface Marks {
  /** What was marked, by its path in the submission. */
  readonly file: string;
  /** For each scenario, whether it passed. Work that could not be judged has none, and `problem` says why. */
  readonly passes: readonly boolean[] | undefined;
  readonly problem: string;
  readonly grades: Grades;
}

export interface MarksRow {
  readonly student: string;
  readonly marks: Marks;
  readonly report: string;
}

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
  ];
  const cellsOf = ({
    student,
    marks: { file, passes, problem, grades },
    report,
  }: MarksRow): Cell[] => [
    student,
    passes ? passes.filter(Boolean).length : null,
    scenarios.length,
    file,
    ...Object.entries(unrun).map(([name, value]) => (passes ? (grades[name] ?? value) : null)),
    ...(passes?.map(Number) ?? scenarios.map(() => null)),
    problem,
    report,
    passes ? 'marked' : 'needs a look',
  ];
  const shown = (cell: Cell): Cell => (typeof cell === 'string' ? visibleText(cell) : cell);
  return { head: head.map(visibleText), rows: rows.map((row) => cellsOf(row).map(shown)) };
}
