import { listed, quoted } from '../../../machines/kit/words.ts';
import { filledIn, isFilled, textOf } from './document.ts';
import type { Cell, Row } from './document.ts';
import type { Glossary } from './glossary.ts';
import { isCommand, isStepNumber } from './grammar.ts';
import type { Ledger } from './ledger.ts';
import type { Meaning } from './meanings.ts';

export interface Column {
  readonly header: string;
  /** Never a weak meaning. A column of none is left out. */
  role: Meaning | undefined;
}

export interface Columns {
  readonly list: readonly Column[];
  /** Whether each row is a whole case, as under "Description, Steps, Expected". */
  readonly rowsAreCases: boolean;
}

/** What every stage of reading the cases needs. */
export interface Tools {
  readonly glossary: Glossary;
  readonly ledger: Ledger;
  /** Whether a lab understands a text as an expectation. */
  readonly isCheck: (text: string) => boolean;
}

const SIGNS = String.raw`[^\p{L}\p{N}]*`;
const JUDGED = 'pass(ed)?|fail(ed)?|ok(ay)?|yes|no|y|n|p|f|good|fine|done|success(ful)?';
const AS_EXPECTED = '(work(s|ed) )?as (expected|intended)';
const UNJUDGED = 'blocked|skipped|pending|n/a|not (run|tested|executed)';
const VERDICT = new RegExp(`^${SIGNS}($|(${JUDGED}|${AS_EXPECTED}|${UNJUDGED})${SIGNS}$)`, 'iu');

/** Settles each column's role from its header, its neighbours and its cells. */
export function columnsOf(head: Row, body: readonly Row[], tools: Tools): Columns | undefined {
  const { glossary, ledger, isCheck } = tools;
  // A row of one cell is a banner, and says nothing of its column.
  const rows = body.filter((row) => filledIn(row).length > 1);
  const list = head.slice(0, head.findLastIndex(isFilled) + 1).map((cell, index) => {
    const header = textOf(cell);
    const texts = rows.map((row) => textOf(row[index])).filter(Boolean);
    const role = header === '' ? undefined : glossary.meaningOf(header);
    return { cell, header, texts, role, isNamed: glossary.isNamed(header) };
  });
  type Draft = (typeof list)[number];
  const all = (...roles: (Meaning | undefined)[]): Draft[] =>
    list.filter(({ role }) => roles.includes(role));
  const has = (...roles: Meaning[]): boolean => all(...roles).length > 0;
  const guesses: [Draft, string][] = [];
  const guess = (column: Draft | undefined, role: Meaning, words: string): void => {
    if (!column) return;
    column.role = role;
    guesses.push([column, words]);
  };

  for (const column of all('outcome'))
    if (
      has('expected') ||
      (column.texts.length > 0 && column.texts.every((text) => VERDICT.test(text)))
    )
      column.role = 'record';
  const outcomes = all('outcome');
  if (!has('expected') && new Set(outcomes.map(({ cell }) => cell)).size !== 1) return undefined;
  for (const column of outcomes) guess(column, 'expected', 'the expected output');

  for (const column of list.filter(({ isNamed }) => !isNamed)) {
    const { header, texts, role } = column;
    const counts = texts.every(isStepNumber);
    const mayCount = header === '' || (role === 'action' && /^(test )?steps?$/i.test(header));
    if (mayCount && counts && texts.length > 0) column.role = 'number';
    else if (role === 'number' && !counts) column.role = uncounted(header);
    else if (/^step$/i.test(header) && all('action').some((other) => /action/i.test(other.header)))
      column.role = 'purpose';
    else if (!role && texts.some(isCheck))
      guess(column, 'expected', 'expected output, which its cells are');
    else if (!role && !has('action') && texts.some(isCommand))
      guess(column, 'action', 'the action, which its cells are');
  }

  const countsSteps = all('number').some(({ header }) => /step/i.test(header));
  const isPlural = all('action').every(({ header }) => /steps/i.test(header));
  const rowsAreCases = !countsSteps && isPlural && (has('purpose') || !has('action'));
  const standIn = all('purpose').at(-1) ?? all('topic').at(-1) ?? all('title').at(-1);
  if (!has('action', 'input') && !standIn) return undefined;
  if (!has('action') && countsSteps) guess(standIn, 'action', 'the action');
  else if (!has('action', 'input') && standIn) guesses.push([standIn, 'the action']);
  for (const column of all('topic')) {
    column.role = has('title', 'id') || countsSteps ? 'purpose' : 'title';
    if (column.role === 'title' && new Set(column.texts).size > 1)
      guesses.push([column, 'the titles of separate cases']);
  }

  if (rowsAreCases && standIn && body.length > 1 && !has('id', 'title'))
    guesses.push([standIn, 'the titles of separate cases']);

  for (const [{ header, cell }, words] of guesses)
    ledger.warn(`The column ${quoted(header)} is read as ${words}.`, cell.where);
  dismissUnread(list, body, ledger);
  return { list, rowsAreCases };
}

/** A column headed as numbers that holds something else: "T1" under "#", or "Log in" under "Step name". */
function uncounted(header: string): Meaning {
  if (!/step/i.test(header)) return 'id';
  return /id$/i.test(header) ? 'record' : 'purpose';
}

/** One warning for each header row names the columns that hold something and are left out. */
function dismissUnread(
  list: readonly (Column & { cell: Cell })[],
  body: readonly Row[],
  ledger: Ledger,
): void {
  const isUnread = (column?: Column): boolean => !!column && (column.role ?? 'record') === 'record';
  const names = new Set<string>();
  const cells: Cell[] = [];
  let where: Cell['where'] | undefined;
  list.forEach((column, index) => {
    if (!isUnread(column) || column.header === '') return;
    // A row with nothing else in it may be a step that slipped, so it keeps a warning of its own.
    const own = body
      .filter((row) =>
        row.some((cell, at) => isFilled(cell) && cell !== row[index] && !isUnread(list[at])),
      )
      .map((row) => row[index])
      .filter(isFilled);
    if (own.length === 0) return;
    names.add(quoted(column.header));
    for (const cell of own) cells.push(cell);
    where ??= column.cell.where;
  });
  if (where)
    ledger.dismiss(cells, `These columns are not part of a step: ${listed([...names])}.`, where);
}
