import Papa from 'papaparse';
import { counted, listed } from '../../../../machines/kit/words.ts';
import type { Submission } from '../downloads/submissions.ts';
import type { Enrolled, Gradebook } from './read-gradebook.ts';

type Person = Pick<Submission, 'student' | 'id'>;

/** A student's share of full marks, from 0 to 1. Work that needs a look has none. */
export interface Graded extends Person {
  readonly share: number | undefined;
}

/** The rows that a submission's mark goes into: its student's, or those of all its group. */
export function enrolledAs({ student, id }: Person, { students }: Gradebook): Enrolled[] {
  const members = students.filter(({ group }) => group?.replaceAll('_', ' ') === student);
  if (members.length > 0) return members;
  if (id !== undefined) return students.filter((one) => one.id === id);
  const named = students.filter((one) =>
    [one.id, one.name, ...one.aliases].some((name) => name.toLowerCase() === student.toLowerCase()),
  );
  return named.length === 1 ? named : [];
}

/** What the platform takes for full marks, if it says. */
export function fullMarksIn({ most }: Gradebook): number | undefined {
  return /^\d+([.,]\d+)?$/.test(most) ? Number(most.replace(',', '.')) || undefined : undefined;
}

/** The export with its column filled in, and sentences on each row that has no new mark. All else stays as it was. */
export function fillGradebook(
  book: Gradebook,
  graded: readonly Graded[],
  outOf: number,
): { text: string; remarks: string[] } {
  const { column, delimiter, students } = book;
  const rows = book.rows.map((row) => [...row]);
  const point = book.most.includes(',') ? ',' : '.';
  const owners = new Map(graded.map((work) => [work, enrolledAs(work, book)]));
  const [absent, doubted, excused, changed] = [[], [], [], []] as [Names, Names, Names, Names];
  for (const student of students) {
    const cells = rows[student.row] as string[];
    const before = cells[column]?.trim() ?? '';
    const [work, other] = graded.filter((one) => owners.get(one)?.includes(student));
    if (!work) absent.push(student.name);
    else if (/^EX$/i.test(before)) excused.push(student.name);
    else if (other || work.share === undefined)
      doubted.push(`${student.name}${other ? ' (who has two submissions)' : ''}`);
    else {
      const mark = Number((work.share * outOf).toFixed(2));
      if (before !== '' && Number(before.replace(',', '.')) !== mark) changed.push(student.name);
      cells[column] = String(mark).replace('.', point);
    }
  }
  const unknown = graded.filter((one) => owners.get(one)?.length === 0).map((one) => one.student);
  const remarks = [
    ...remark(absent, 'handed nothing in'),
    ...remark(doubted, 'got no mark, for want of a look'),
    ...remark(excused, 'stayed excused'),
    ...remark(changed, 'had another mark before'),
    ...remark(unknown, 'had no row in the gradebook'),
  ];
  return { text: `${Papa.unparse(rows, { delimiter })}\r\n`, remarks };
}

type Names = string[];

/** Canvas writes "Last, First", so a comma cannot part the names. */
function remark(names: Names, what: string): string[] {
  if (names.length === 0) return [];
  const all = names.some((name) => name.includes(',')) ? names.join('; ') : listed(names);
  return [`${counted(names.length, 'student')} ${what}: ${all}.`];
}
