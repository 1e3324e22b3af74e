import Papa from 'papaparse';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { quoted, someOf } from '../../../../machines/kit/words.ts';
import { preferring } from '../../../sources/choosing.ts';

/** A student's row in a platform's export. */
export interface Enrolled {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** What else a folder of this student's may be called: a login, an address, a number. */
  readonly aliases: readonly string[];
  /** In Moodle a group hands in under its own name and id. */
  readonly group?: string;
  readonly isLate?: boolean;
}

export interface Gradebook {
  /** Every cell as it was, the headings first. */
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly students: readonly Enrolled[];
  /** The column to fill in, and what the platform takes for full marks there, as it writes it. */
  readonly column: number;
  readonly most: string;
}

type Layout = Pick<Gradebook, 'students' | 'column' | 'most'>;
type Rows = Gradebook['rows'];

const ALIASES = /^(SIS User ID|SIS Login ID|Email address|ID number|Username)$/i;
/** Canvas puts an assignment's id after its name. */
const ASSIGNMENT_ID = /\s*\((\d+)\)$/;

/** Reads Canvas's gradebook or Moodle's grading worksheet. `asked` names the column. */
export function readGradebook(text: string, asked: string | undefined): Gradebook {
  const { data: rows, errors, meta } = Papa.parse<string[]>(text, { skipEmptyLines: true });
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken)
    throw new InputError('a quoted cell is not closed', 'export the gradebook again', {
      line: (broken.row ?? 0) + 1,
    });
  const [head = [], ...body] = rows.map((row) => row.map((cell) => cell.trim()));
  const isCanvas = head.includes('ID') && /^(Student|LastName)$/.test(head[0] ?? '');
  // Moodle's headings are in the marker's language, but each row begins as "Participant 12" does.
  const isMoodle = body.length > 0 && body.every(([first = '']) => /^\D+\d+$/.test(first));
  if (!isCanvas && !isMoodle)
    throw new InputError(
      "this is neither Canvas's gradebook nor Moodle's grading worksheet",
      'export it from Grades in Canvas, or with "Download grading worksheet" in Moodle',
    );
  return { rows, delimiter: meta.delimiter, ...(isCanvas ? canvas : moodle)(head, body, asked) };
}

function canvas(head: readonly string[], body: Rows, asked: string | undefined): Layout {
  const idAt = head.indexOf('ID');
  const students = body.flatMap((cells, index) => {
    const [id = '', name] = [cells[idAt], cells.slice(0, idAt).join(', ')];
    const isPerson = /^\d+$/.test(id) && !/^(Student, Test|Test Student)$/.test(name);
    return isPerson ? { row: index + 1, id, name, aliases: aliasesIn(cells, head) } : [];
  });
  const assignments = [...head.keys()].filter((at) => ASSIGNMENT_ID.test(head[at] ?? ''));
  const isEmpty = (at: number): boolean => students.every(({ row }) => !body[row - 1]?.[at]);
  const likely = asked === undefined ? preferring(assignments, isEmpty) : called(asked, head);
  const column = theColumn(likely, head, assignments, asked);
  const most = body.find(([first]) => first === 'Points Possible')?.[column] ?? '';
  return { students, column, most };
}

function moodle(head: readonly string[], body: Rows, asked: string | undefined): Layout {
  const column = theColumn(called(asked ?? 'Grade', head), head, [...head.keys()], asked);
  if (head[column + 1] === 'Scale')
    throw new InputError('the assignment is graded on a scale', 'give it points in Moodle');
  const students = body.map((cells, index) => {
    const [identifier = ''] = cells;
    const cell = (heading: string): string | undefined => cells[head.indexOf(heading)];
    const status = cell('Status');
    return {
      row: index + 1,
      id: identifier.replace(/^\D+/, ''),
      name: cell('Full name') ?? identifier,
      aliases: aliasesIn(cells, head),
      group: cell('Group'),
      isLate: status === undefined ? undefined : /\blate\b/i.test(status),
    };
  });
  return { students, column, most: body[0]?.[column + 1] ?? '' };
}

function aliasesIn(cells: readonly string[], head: readonly string[]): string[] {
  const aliases = cells.filter((cell, at) => cell !== '' && ALIASES.test(head[at] ?? ''));
  return aliases.flatMap((alias) => [alias, alias.replace(/@.*/, '')]);
}

/** The columns with this heading, which may lack Canvas's id, or be only that. */
function called(asked: string, head: readonly string[]): number[] {
  const namesOf = (heading: string): (string | undefined)[] => [
    heading,
    heading.replace(ASSIGNMENT_ID, ''),
    ASSIGNMENT_ID.exec(heading)?.[1],
  ];
  return [...head.keys()].filter((at) =>
    namesOf(head[at]?.toLowerCase() ?? '').includes(asked.trim().toLowerCase()),
  );
}

function theColumn(
  likely: readonly number[],
  head: readonly string[],
  possible: readonly number[],
  asked: string | undefined,
): number {
  const [column, other] = likely;
  if (column !== undefined && other === undefined) return column;
  if (possible.length === 0)
    throw new InputError('it has no assignment', 'publish the assignment, and export it again');
  const choices = (other === undefined ? possible : likely).map((at) => JSON.stringify(head[at]));
  throw new InputError(
    asked === undefined || other !== undefined
      ? 'it does not show which column is for these marks'
      : `there is no column ${quoted(asked)}`,
    `give --column ${someOf(choices, 'or')}`,
  );
}
