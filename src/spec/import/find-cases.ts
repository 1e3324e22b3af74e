import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import type { ManualCase, ManualRow } from '../manual-case.ts';
import { rolesOf } from './columns.ts';
import type { Role } from './columns.ts';
import { textOf } from './document.ts';
import type { Block, Cell } from './document.ts';
import { readPreamble, requirementsIn, startsCase, startsSection } from './preamble.ts';
import type { Preamble } from './preamble.ts';

export interface FoundCase extends ManualCase {
  /** The paragraphs under its table. */
  readonly notes: readonly string[];
}

type Draft = Preamble & { rows: ManualRow[]; notes: string[] };

/** Cuts a document into test cases: at each table with a title above it, or each new title in a column. */
export function findCases(
  blocks: readonly Block[],
  guess: (sentence: string) => void,
): FoundCase[] {
  const cases: Draft[] = [];
  let roles: (Role | undefined)[] | undefined;
  let pending: string[] = [];
  const begin = (preamble: Preamble): Draft =>
    cases[cases.push({ ...preamble, rows: [], notes: [] }) - 1] as Draft;
  const unread = new Set<string>();

  for (const { cells, inTable } of blocks) {
    const texts = cells.map(textOf);
    const filled = texts.filter(Boolean);
    const header = inTable ? rolesOf(texts) : undefined;
    const [first = ''] = filled;
    const isHeading =
      !roles?.includes('title') &&
      ((filled.length === 1 && startsCase(first)) || (filled.length <= 2 && startsSection(first)));
    if (header) {
      roles = header;
      texts.forEach((text, index) => header[index] ?? unread.add(text));
      const title = cases.length > 0 ? Math.max(0, pending.findIndex(startsCase)) : 0;
      cases.at(-1)?.notes.push(...pending.splice(0, title));
      // A header that only repeats, as at the top of a printed page, starts no new case.
      if (pending.length > 0 || cases.length === 0) begin(readPreamble(pending));
      pending = [];
    } else if (!inTable || !roles || isHeading) {
      roles = undefined;
      if (filled.length > 1)
        pending.push(
          `${first.replace(/:$/, '')}${startsCase(first) || !startsSection(`${first}:`) ? '' : ':'} ${filled.slice(1).join(' ')}`,
        );
      else pending.push(...cells.flat().map(({ text }) => text));
    } else if (filled.length > 0) addRow(cells, roles, cases.at(-1) as Draft, begin);
  }
  cases.at(-1)?.notes.push(...pending);
  if (unread.size > 0)
    guess(`These columns are not part of a step: ${listed([...unread].map(quoted))}.`);

  const found = cases.filter(({ rows }) => rows.length > 0);
  if (found.length > 0) return found;
  throw cases.length > 0
    ? new InputError('the test table has no rows', 'write one under its header')
    : new InputError(
        'there is no test table here',
        'head its columns Action, Input and Expected Output',
      );
}

function addRow(
  cells: readonly Cell[],
  roles: readonly (Role | undefined)[],
  last: Draft,
  begin: (preamble: Preamble) => Draft,
): void {
  // Cells past the header are kept with the last column, so that no sentence is lost.
  const cell = (role: Role): Cell =>
    cells.filter((_, index) => roles[Math.min(index, roles.length - 1)] === role).flat();
  const [id, name] = [textOf(cell('id')), textOf(cell('title'))];
  // Alone, a column of ids may only number the rows.
  const title = name
    ? [id, name].filter(Boolean).join(' ')
    : /^\d*$/.test(id) || roles.includes('title')
      ? ''
      : id;
  let current = last;
  if (title && title !== last.title) {
    const shared = last.rows.length === 0 ? last : readPreamble([]);
    current = begin({
      title,
      purpose: [...shared.purpose],
      requirements: [...shared.requirements],
      procedure: [...shared.procedure],
    });
  }
  const add = (list: string[], texts: string[]): void =>
    void list.push(...texts.filter((text) => !list.includes(text)));
  add(
    current.purpose,
    cell('purpose').map(({ text }) => text),
  );
  add(
    current.procedure,
    cell('procedure').map(({ text }) => text),
  );
  add(current.requirements, requirementsIn(textOf(cell('requirements'))));

  const row = { actions: cell('action'), inputs: cell('input'), outputs: cell('output') };
  const above = current.rows.at(-1);
  if (row.actions.length + row.inputs.length > 0 || (!above && row.outputs.length > 0))
    current.rows.push(row);
  else if (above)
    current.rows.splice(-1, 1, { ...above, outputs: [...above.outputs, ...row.outputs] });
}
